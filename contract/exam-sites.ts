import { z } from 'zod';
import {
  byId,
  campaignFields,
  creatingCall,
  distinctIds,
  editingCall,
  listingCall,
} from './campaigns';
import { FOR_STAFF, importingCall } from './candidates';
import { contactPhone, id, pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';
import { pointQuery, pointSchema } from './places';

export const MAX_SITE_PHOTOS = 6;

export const siteFields = campaignFields.extend({
  city: requiredText(30),
  address: requiredText(200),
  point: pointSchema.nullable().default(null),
  phone: contactPhone,
  transport: text(1000).default(''),
  rooms: text(1000).default('').describe('Where its rooms are, in words.'),
  photoIds: distinctIds(MAX_SITE_PHOTOS),
  examIds: distinctIds(100),
});
export type SiteFields = z.infer<typeof siteFields>;

const siteSchema = siteFields.extend({
  id,
  distanceMetres: z.int().nullable().describe('In a straight line, when both points are known.'),
  isCollected: z.boolean(),
});
export type ExamSite = z.infer<typeof siteSchema>;

const originQuery = z.object({
  Lng: pointQuery.Lng.optional(),
  Lat: pointQuery.Lat.optional(),
  datum: z.enum(['gcj02', 'wgs84']).default('gcj02'),
});
export type Origin = z.infer<typeof originQuery>;

const filter = originQuery.extend({
  city: text(30).optional(),
  subjectId: id.optional(),
  examId: id.optional(),
  keyword: text(50).optional(),
  ...pageQuery,
});
export type SiteFilter = z.infer<typeof filter>;

export const examSitesCalls = defineCalls({
  'GET /api/consumer-oc/Site/list': {
    summary: 'Exam sites, the nearest first when a position is given. It is not stored',
    access: 'guest',
    query: filter,
    response: pageOf(siteSchema),
    aliases: ['GET /api/consumer-oc/Site/ListByProfession'],
  },
  'GET /api/consumer-oc/Site/collect_site_list': {
    summary: 'The sites that I have collected',
    access: 'learner',
    query: originQuery.extend(pageQuery),
    response: pageOf(siteSchema),
  },
  'GET /api/consumer-oc/Site/{id}': {
    summary: 'A site',
    access: 'guest',
    params: byId,
    query: originQuery.extend({ onlineUserId: id.optional() }),
    response: siteSchema,
  },
  'POST /api/consumer-oc/Site/collect_site': {
    summary: 'Collect a site',
    access: 'learner',
    body: byId,
  },
  'POST /api/consumer-oc/Site/cancle_collect_site': {
    summary: 'Take that back',
    access: 'learner',
    body: byId,
  },
  'GET /api/admin/exam-sites': { ...listingCall('Exam sites', siteSchema), ...FOR_STAFF },
  'POST /api/admin/exam-sites': { ...creatingCall('考点', siteFields), ...FOR_STAFF },
  'PUT /api/admin/exam-sites/{id}': { ...editingCall('考点', siteFields), ...FOR_STAFF },
  'POST /api/admin/exam-sites/import': importingCall('考点'),
});
