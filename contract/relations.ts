import { z } from 'zod';
import { id, pageOf, pageQuery } from './common';
import { defineCalls } from './define';
import { authorSchema } from './shared-text';

export const personSchema = authorSchema.extend({ id });
export type Person = z.infer<typeof personSchema>;

export const neighbourSchema = personSchema.extend({
  signature: z.string(),
  isFollowed: z.boolean().describe('By the caller.'),
});
export type Neighbour = z.infer<typeof neighbourSchema>;

const person = z.object({ id });
const feature = 'community';

/** Who follows whom, and who has blocked whom. */
export const relationsCalls = defineCalls({
  'POST /api/consumer-uc/PcCampusApp/FocusOnAlumni': {
    summary: 'Follow a person. A repeat counts once',
    access: 'learner',
    feature,
    body: person,
    aliases: ['POST /api/consumer-uc/OnlineSchoolUserApp/FollowOnlineSchoolUser'],
  },
  'PUT /api/consumer-uc/PcCampusApp/CancelFocusOnAlumni': {
    summary: 'Stop following a person',
    access: 'learner',
    feature,
    body: person,
    aliases: ['POST /api/consumer-uc/OnlineSchoolUserApp/CancelFollowOnlineSchoolUser'],
  },
  'GET /api/consumer-uc/PcCampusApp/WhetherFollowThisPerson': {
    summary: 'Whether I follow a person',
    access: 'guest',
    feature,
    query: person,
    response: z.object({ isFollowed: z.boolean() }),
  },
  'GET /api/consumer-uc/PcCampusApp/MyAttentionPageList': {
    summary: 'Whom a person follows, the latest first',
    access: 'guest',
    feature,
    query: person.extend(pageQuery),
    response: pageOf(neighbourSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/MyFansPageList': {
    summary: 'Who follows a person, the latest first',
    access: 'guest',
    feature,
    query: person.extend(pageQuery),
    response: pageOf(neighbourSchema),
  },
  'PUT /api/consumer-uc/PcCampusApp/BlockPerson': {
    summary: 'Block a person, which ends any following between us, or lift my block',
    access: 'learner',
    body: person.extend({ isBlocked: z.boolean() }),
  },
  'GET /api/consumer-uc/PcCampusApp/MyBlockedPageList': {
    summary: 'Whom I have blocked',
    access: 'learner',
    query: z.object(pageQuery),
    response: pageOf(personSchema),
  },
});
