import { transaction } from '@server/runtime/context';
import { route, routeInSteps } from '@server/runtime/http/route';
import { drawDigits } from './draw-digits';
import { issueImageCode } from './image-codes';
import { sendSmsCode } from './send-sms-code';
import { judgeSmsCode } from './sms-codes';

export const routes = [
  routeInSteps(
    'GET /api/consumer-uc/User/GetVerificationCodeImageByPhoneT/{tenantId}',
    async ({ query, reply }) => {
      const image = await drawDigits(await transaction(() => issueImageCode(query.phone)));
      void reply.type('image/png');
      return image;
    },
  ),

  routeInSteps('POST /api/consumer-uc/User/SendVerificationCodeByPhone', ({ query }) =>
    sendSmsCode({ phone: query.phone, purpose: query.purpose }, query.imageCode),
  ),

  route('GET /api/consumer-uc/User/IsCodeRight', async ({ query }) => {
    const verdict = await judgeSmsCode(query);
    const problem = 'problem' in verdict ? verdict.problem : null;
    return { isRight: problem === null, problem };
  }),
];
