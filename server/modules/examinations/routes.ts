import { and, countDistinct, eq } from 'drizzle-orm';
import { productCards } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow, onlyRow, selectPage } from '@server/runtime/database/queries';
import { route, routeInSteps } from '@server/runtime/http/route';
import { examEditing, importExams } from './editing';
import { EXAM_GONE, subscribe } from './following';
import { isOfferedFor, selectExams } from './reading';
import { examinations, subscribers } from './tables';

export const routes = [
  route('GET /api/consumer-oc/Examination/list', async ({ caller, query }) =>
    selectPage(selectExams(caller.userId, await isOfferedFor(query)), query),
  ),

  route(
    'GET /api/consumer-oc/Examination/GetFirstExaminationBySubjectId',
    async ({ caller, query }) => {
      const [first] = await selectExams(caller.userId, await isOfferedFor(query)).limit(1);
      return first && first.daysLeft >= 0 ? first : null;
    },
  ),

  route('GET /api/consumer-oc/Examination/GetSubscribersCountBySubjectId', async ({ query }) =>
    onlyRow(
      await db()
        .select({ count: countDistinct(subscribers.userId) })
        .from(subscribers)
        .innerJoin(examinations, eq(examinations.id, subscribers.examId))
        .where(await isOfferedFor(query)),
    ),
  ),

  route('GET /api/consumer-oc/Examination/{id}', async ({ caller, params }) => {
    const isIt = and(eq(examinations.id, params.id), eq(examinations.isOn, true));
    const exam = foundRow(await selectExams(caller.userId, isIt), EXAM_GONE);
    return { ...exam, news: await productCards(exam.articleIds, caller.userId) };
  }),

  route('POST /api/consumer-oc/Examination/Subscribe', ({ caller, body }) =>
    subscribe(caller.userId, body.id, body.isSubscribed),
  ),

  route('GET /api/admin/examinations', ({ query }) => selectPage(selectExams(null), query)),
  route('POST /api/admin/examinations', examEditing.create),
  route('PUT /api/admin/examinations/{id}', examEditing.edit),
  routeInSteps('POST /api/admin/examinations/import', importExams),
];
