import { z } from 'zod';
import {
  byId,
  campaignFields,
  creatingCall,
  distinctIds,
  editingCall,
  listingCall,
} from './campaigns';
import { cityField, FOR_STAFF } from './candidates';
import { contactPhone, id, pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';
import { jumpSchema } from './links';
import { materialCardSchema } from './materials';
import { POSTER_TEXT_LENGTH } from './poster-templates';
import { posterQuery } from './posters';
import { productCardSchema } from './products';

export const MAX_TOOLS = 8;

const toolSchema = z.object({ label: requiredText(8), jump: jumpSchema });
export type Tool = z.infer<typeof toolSchema>;

const hotlineSchema = z.object({
  name: requiredText(20),
  phone: contactPhone.refine(Boolean, '请填写电话'),
  hours: text(50).default(''),
});
export type Hotline = z.infer<typeof hotlineSchema>;

export const serviceFields = campaignFields.extend({
  subjectId: id.nullable().default(null),
  city: cityField,
  coverId: id.nullable().default(null),
  intro: text(500).default(''),
  collectionIds: distinctIds(10).describe('Its columns.'),
  productIds: distinctIds(50),
  materialIds: distinctIds(100),
  tools: z.array(toolSchema).max(MAX_TOOLS).default([]),
  hotlines: z.array(hotlineSchema).max(10).default([]),
  tweets: z.array(requiredText(POSTER_TEXT_LENGTH)).max(10).default([]),
});
export type ServiceFields = z.infer<typeof serviceFields>;

const counts = { id, viewCount: z.int(), claimCount: z.int() };

const serviceSchema = serviceFields
  .pick({ title: true, subjectId: true, city: true, coverId: true, intro: true })
  .extend(counts);
export type CandidateService = z.infer<typeof serviceSchema>;

const open = { access: 'guest', query: byId } as const;
const paged = { access: 'guest', query: byId.extend(pageQuery) } as const;

export const candidateServicesCalls = defineCalls({
  'GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceList': {
    summary: 'The services for a subject and a city, with those for any',
    access: 'guest',
    query: z.object({ subjectId: id.optional(), city: text(30).optional(), ...pageQuery }),
    response: pageOf(serviceSchema),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceDetail': {
    ...open,
    summary: 'A service',
    response: serviceSchema,
  },
  'PUT /api/consumer-uc/ExamineeDetail/AddServiceNumberOfViews': {
    summary: 'Count me among its viewers, once',
    access: 'guest',
    body: byId,
  },
  'GET /api/consumer-uc/ExamineeDetail/CheckUsersAlreadyInvolved': {
    ...open,
    summary: 'Whether I have claimed it',
    response: z.object({ isClaimed: z.boolean() }),
  },
  'POST /api/consumer-uc/ExamineeDetail/ParticipateIn': {
    summary: 'Claim it, which unlocks its materials for claimants. The first referrer is kept',
    access: 'learner',
    body: byId.extend({ referrerId: id.optional() }),
  },
  'GET /api/consumer-uc/ExamineeDetail/report_code_by_referrer': {
    summary: 'How many have claimed it through me',
    access: 'learner',
    query: byId,
    response: z.object({ count: z.int() }),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetRecommendedColumnList': {
    ...open,
    summary: 'Its knowledge collections',
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetRecommendedColumnListByType': {
    ...open,
    summary: 'Its column of tools',
    response: z.array(toolSchema),
  },
  'POST /api/consumer-uc/ExamineeDetail/AddToolColumnBrowse': {
    summary: 'Count me among a tool’s users, once',
    access: 'guest',
    body: byId.extend({ label: requiredText(8) }),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetHotlineInfoData': {
    ...open,
    summary: 'Its hotlines',
    response: z.array(hotlineSchema),
    aliases: ['GET /api/consumer-uc/ExamineeDetail/GetHotlineInfoDetail'],
  },
  'GET /api/consumer-uc/ExamineeDetail/GetMoreCourseInfoList': {
    ...paged,
    summary: 'Its courses',
    response: pageOf(productCardSchema),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetMoreMaterialList': {
    ...paged,
    summary: 'Its materials',
    response: pageOf(materialCardSchema),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetMaterialInfo': {
    ...open,
    summary: 'A material, and the ways to unlock it from here',
    response: materialCardSchema.extend({
      serviceId: id.nullable().describe('A service that has it.'),
      mayAskFriends: z.boolean(),
    }),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetTweetsLibraryInfoByObjectId': {
    ...open,
    summary: 'Its prepared texts',
    response: z.array(z.string()),
  },
  'GET /api/consumer-uc/ExamineeDetail/GetAppletsQrCode': {
    summary: 'A code for my platform that opens it and names me, as a data URL',
    access: 'learner',
    query: byId.extend(posterQuery),
    response: z.object({ image: z.string() }),
  },
  'GET /api/admin/candidate-services': {
    ...listingCall(
      'Candidate services',
      serviceFields.extend({
        ...counts,
        toolUsers: z.array(z.object({ label: z.string(), count: z.int() })),
      }),
    ),
    ...FOR_STAFF,
  },
  'POST /api/admin/candidate-services': {
    ...creatingCall('考生服务', serviceFields),
    ...FOR_STAFF,
  },
  'PUT /api/admin/candidate-services/{id}': {
    ...editingCall('考生服务', serviceFields),
    ...FOR_STAFF,
  },
  'GET /api/admin/candidate-services/materials': {
    ...FOR_STAFF,
    summary: 'The names of all materials, to choose from',
    response: z.array(z.object({ id, title: z.string() })),
  },
});
