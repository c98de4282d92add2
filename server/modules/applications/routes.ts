import { eq } from 'drizzle-orm';
import { recruitAs } from '@server/modules/companies';
import { route } from '@server/runtime/http/route';
import { apply, moveApplication } from './applying';
import { reportPlacements } from './placements';
import { isReceivedBy, listApplications } from './reading';
import {
  attachmentUrl,
  listVisibleTalents,
  readSentResume,
  readVisibleResume,
} from './resume-access';
import { applications } from './tables';

export const routes = [
  route('POST /api/consumer-oc/Recruit/InsertRecruitDeliveryRecord', ({ caller, body }) =>
    apply(caller.userId, body),
  ),

  route('GET /api/consumer-uc/JobRecruitment/GetMyDeliveryList', ({ caller, query }) =>
    listApplications(eq(applications.userId, caller.userId), query),
  ),

  route('GET /api/consumer-uc/JobRecruitment/GetDeliveryRecordList', async ({ caller, query }) =>
    listApplications(isReceivedBy((await recruitAs(caller.userId, 'resume.view')).id), query),
  ),

  route('GET /api/consumer-uc/Talent/GetTalentByDeliveryId', ({ caller, query }) =>
    readSentResume(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/JobRecruitment/DeliveryBrowse', ({ caller, body }) =>
    moveApplication(caller.userId, body.id, 'seen'),
  ),

  route('POST /api/consumer-uc/JobRecruitment/AnswerDelivery', ({ caller, body }) =>
    moveApplication(caller.userId, body.id, body.state, body.note),
  ),

  route('GET /api/consumer-uc/Talent/GetVisibleTalentList', ({ caller, query }) =>
    listVisibleTalents(caller.userId, query),
  ),

  route('GET /api/consumer-uc/Talent/GetTalentById', ({ caller, query }) =>
    readVisibleResume(caller.userId, query.id),
  ),

  route('GET /api/consumer-uc/Talent/GetAttachmentUrl', ({ caller, query }) =>
    attachmentUrl(caller.userId, query.id),
  ),

  route('GET /api/admin/placements', ({ query }) => reportPlacements(query)),
];
