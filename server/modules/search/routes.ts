import { route } from '@server/runtime/http/route';
import { assertSelf } from '@server/runtime/tokens';
import { findInAllKinds, findOfKind } from './find';
import { clearHistory, listHistory, rememberKeyword } from './history';
import { listHotWords } from './hot-words';
import { readKind } from './kinds';

export const routes = [
  route('GET /api/consumer-pc/Curriculum/SearchDataInfo', ({ query, caller }) =>
    findInAllKinds(query.keyword, caller.userId),
  ),

  route('GET /api/consumer-pc/Curriculum/SearchDataPageList', ({ query, caller }) =>
    findOfKind(readKind(query.kind), query, caller.userId),
  ),

  route('GET /api/consumer-oc/SearchWord/GetSearchWordList', listHotWords),

  route('GET /api/consumer-oc/SearchWord/GetSearchKeyWordHistoryList', ({ query, caller }) => {
    assertSelf(caller, query.userId);
    return listHistory(caller.userId);
  }),

  route('POST /api/consumer-oc/SearchWord/CreateSearchKeyWord', ({ body, caller }) => {
    assertSelf(caller, body.userId);
    return rememberKeyword(caller.userId, body.keyword);
  }),

  route('POST /api/consumer-oc/SearchWord/CleanSearchKeyWord', ({ caller }) =>
    clearHistory(caller.userId),
  ),
];
