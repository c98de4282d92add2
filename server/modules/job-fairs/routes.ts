import { and } from 'drizzle-orm';
import { drawQrCode } from '@server/modules/sharing';
import { isOpen, pageOfOffers, selectOffers } from '@server/modules/vacancies';
import { transaction } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { route, routeInSteps } from '@server/runtime/http/route';
import { enterFair, readEntry } from './entering';
import { isBroughtTo, isPublished, listCompanies, readFair, selectFairs } from './reading';

const QR_PX = 360;

export const routes = [
  route('GET /api/consumer-oc/Recruit/GetRecruitPageList', ({ caller, query }) =>
    selectPage(selectFairs(caller.userId, isPublished()), query),
  ),

  route('GET /api/consumer-oc/Recruit/GetRecruitInfo', ({ caller, query }) =>
    readFair(caller.userId, query.id),
  ),

  route('GET /api/consumer-oc/Recruit/GetRecruitCompanyList', ({ query }) => listCompanies(query)),

  route('GET /api/consumer-oc/Recruit/GetJobStationList', async ({ query }) =>
    pageOfOffers(
      selectOffers(and(isOpen(), isBroughtTo((await readFair(null, query.id)).id))),
      query,
    ),
  ),

  route('POST /api/consumer-oc/Recruit/InsertRecruitRecord', ({ caller, body }) =>
    enterFair(caller.userId, body),
  ),

  routeInSteps('GET /api/consumer-oc/Recruit/GetRecruitRecord', async ({ caller, query }) => {
    const entry = await transaction(() => readEntry(caller.userId, query.id));
    const picture = await drawQrCode(entry.code, QR_PX);
    return { ...entry, qrDataUrl: `data:image/png;base64,${picture.toString('base64')}` };
  }),
];
