import { route } from '@server/runtime/http/route';
import { assertSelf } from '@server/runtime/tokens';
import { mergeInterests, readInterests, saveInterests } from './interests';
import { listChildSubjects, readSubject, readSubjectTree } from './tree';

export const routes = [
  route('GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList', readSubjectTree),

  route('GET /api/consumer-pc/KnowledgeSystemApp/GetChildListById', ({ query }) =>
    listChildSubjects(query.id ?? null),
  ),

  route('GET /api/consumer-pc/KnowledgeSystemApp/{id}', ({ params }) => readSubject(params.id)),

  route(
    'GET /api/consumer-pc/KnowledgeSystemApp/GetMyUsersKnowledgeSystemRelationList',
    ({ caller, query }) => {
      assertSelf(caller, query.userId);
      return readInterests(caller.userId);
    },
  ),

  route(
    'POST /api/consumer-pc/KnowledgeSystemApp/ConserveUsersKnowledgeSystemRelation',
    ({ caller, body }) => {
      assertSelf(caller, body.userId);
      return (body.merge ? mergeInterests : saveInterests)(caller.userId, body);
    },
  ),
];
