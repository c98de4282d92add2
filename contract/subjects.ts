import { z } from 'zod';
import { id } from './common';
import { defineCalls } from './define';

export const MAX_INTERESTS = 20;

export const subjectSchema = z.object({ id, parentId: id.nullable(), name: z.string() });
export type Subject = z.infer<typeof subjectSchema>;

export interface SubjectNode extends Subject {
  children: SubjectNode[];
}

export const subjectNodeSchema: z.ZodType<SubjectNode> = subjectSchema.extend({
  children: z.array(z.lazy(() => subjectNodeSchema)),
});

export const interestsSchema = z.object({
  subjectIds: z.array(id).max(MAX_INTERESTS, `最多选择 ${MAX_INTERESTS} 个兴趣`),
  currentId: id.nullable().describe('The one that home and lists follow. Null shows everything.'),
});
export type Interests = z.infer<typeof interestsSchema>;

export const subjectsCalls = defineCalls({
  'GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList': {
    summary: 'The school’s subject tree',
    access: 'guest',
    sharedByGuests: true,
    response: z.array(subjectNodeSchema),
    aliases: ['GET /api/consumer-uc/KnowledgeSystem/GetList'],
  },
  'GET /api/consumer-pc/KnowledgeSystemApp/GetChildListById': {
    summary: 'The subjects directly under one, or the top of the tree',
    access: 'guest',
    query: z.object({ id: id.optional() }),
    response: z.array(subjectSchema),
  },
  'GET /api/consumer-pc/KnowledgeSystemApp/{id}': {
    summary: 'One subject and where it is in the tree',
    access: 'guest',
    sharedByGuests: true,
    params: z.object({ id }),
    response: subjectSchema.extend({ ancestors: z.array(subjectSchema).describe('Top first.') }),
  },
  'GET /api/consumer-pc/KnowledgeSystemApp/GetMyUsersKnowledgeSystemRelationList': {
    summary: 'My interests',
    access: 'learner',
    query: z.object({ userId: id.optional() }),
    response: interestsSchema,
  },
  'POST /api/consumer-pc/KnowledgeSystemApp/ConserveUsersKnowledgeSystemRelation': {
    summary: 'Replace my interests, or add those that I chose as a guest',
    access: 'learner',
    body: interestsSchema.extend({
      userId: id.optional(),
      merge: z
        .boolean()
        .default(false)
        .describe('Keeps the saved interests too, and passes over subjects that are gone.'),
    }),
    response: interestsSchema,
  },
});
