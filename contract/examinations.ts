import { z } from 'zod';
import {
  byId,
  campaignFields,
  creatingCall,
  distinctIds,
  editingCall,
  listingCall,
} from './campaigns';
import { cityField, FOR_STAFF, importingCall } from './candidates';
import { calendarDay, id, pageOf, pageQuery, text, webAddress } from './common';
import { defineCalls } from './define';
import { productCardSchema } from './products';

/** In the order that they must come in. */
export const MILESTONES = {
  registerFrom: '报名开始',
  registerTo: '报名截止',
  ticketOn: '打印准考证',
  examOn: '考试日期',
  resultOn: '公布成绩',
} as const;
export type Milestone = keyof typeof MILESTONES;
export const MILESTONE_ORDER = Object.keys(MILESTONES) as Milestone[];

const announced = calendarDay.nullable().default(null);

export const examFields = campaignFields
  .extend({
    subjectId: z.guid('请选择科目'),
    city: cityField,
    registerFrom: announced,
    registerTo: announced,
    ticketOn: announced,
    examOn: calendarDay,
    resultOn: announced,
    registerUrl: z.union([webAddress, z.literal('')]).default(''),
    notes: text(2000).default(''),
    articleIds: distinctIds(50).describe('Its news.'),
  })
  .superRefine((exam, context) => {
    const known = MILESTONE_ORDER.filter((milestone) => exam[milestone]);
    for (const [index, milestone] of known.entries()) {
      const earlier = known[index - 1];
      if (earlier && String(exam[milestone]) < String(exam[earlier])) {
        const message = `${MILESTONES[milestone]}不能早于${MILESTONES[earlier]}`;
        context.addIssue({ code: 'custom', path: [milestone], message });
      }
    }
  });
export type ExamFields = z.infer<typeof examFields>;

const examinationSchema = examFields.safeExtend({
  id,
  daysLeft: z.int().describe('By the school’s calendar. Negative once it has been held.'),
  registration: z.enum(['unknown', 'coming', 'open', 'closed']),
  subscriberCount: z.int(),
  isSubscribed: z.boolean(),
});
export type Examination = z.infer<typeof examinationSchema>;

const filter = z.object({ subjectId: id.optional(), city: text(30).optional() });
export type ExamFilter = z.infer<typeof filter>;

export const examinationsCalls = defineCalls({
  'GET /api/consumer-oc/Examination/list': {
    summary: 'The exams of a subject and a city: those to come, the soonest first, then the rest',
    access: 'guest',
    query: filter.extend(pageQuery),
    response: pageOf(examinationSchema),
    aliases: ['GET /api/consumer-oc/Examination/GetExaminationInfoBySubjectId'],
  },
  'GET /api/consumer-oc/Examination/GetFirstExaminationBySubjectId': {
    summary: 'The next of them',
    access: 'guest',
    query: filter,
    response: examinationSchema.nullable(),
  },
  'GET /api/consumer-oc/Examination/GetSubscribersCountBySubjectId': {
    summary: 'How many people follow any exam of a subject',
    access: 'guest',
    query: z.object({ subjectId: id }),
    response: z.object({ count: z.int() }),
  },
  'GET /api/consumer-oc/Examination/{id}': {
    summary: 'An exam with its news',
    access: 'guest',
    params: byId,
    response: examinationSchema.safeExtend({ news: z.array(productCardSchema) }),
  },
  'GET /api/consumer-oc/Examination/listBySite': {
    summary: 'The exams held at a site',
    access: 'guest',
    query: byId,
    response: z.array(examinationSchema),
  },
  'POST /api/consumer-oc/Examination/Subscribe': {
    summary: 'Be reminded of each of its dates, and make it my exam day; or stop',
    access: 'learner',
    body: byId.extend({ isSubscribed: z.boolean() }),
  },
  'GET /api/admin/examinations': { ...listingCall('Exams', examinationSchema), ...FOR_STAFF },
  'POST /api/admin/examinations': { ...creatingCall('考试日程', examFields), ...FOR_STAFF },
  'PUT /api/admin/examinations/{id}': { ...editingCall('考试日程', examFields), ...FOR_STAFF },
  'POST /api/admin/examinations/import': importingCall('考试日程'),
});
