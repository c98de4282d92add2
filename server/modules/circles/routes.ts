import { and, eq, not, type SQL } from 'drizzle-orm';
import type { Circle, Topic } from '@contract/circles';
import type { Page, PageRequest } from '@contract/common';
import { onlyRow } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import type { Caller } from '@server/runtime/tokens';
import { countInCircles, countInTopics, listCircles, listHotTopics, listTopics } from './listing';
import { followTopic, joinCircle, leaveCircle, unfollowTopic } from './membership';
import {
  isFollowedBy,
  isJoinedBy,
  isShown,
  listUsedClasses,
  matchesQuery,
  readCircle,
  readTopic,
} from './reading';
import { circles, topics } from './tables';

function shownCircles({ userId }: Caller, page: PageRequest, where?: SQL): Promise<Page<Circle>> {
  return listCircles(userId, page, and(isShown(circles), where));
}

function shownTopics({ userId }: Caller, page: PageRequest, where?: SQL): Promise<Page<Topic>> {
  return listTopics(userId, page, and(isShown(topics), where));
}

export const routes = [
  route('GET /api/consumer-uc/PcCampusApp/GetCircleClassifyList', () => listUsedClasses(circles)),

  route('GET /api/consumer-uc/PcCampusApp/DiscoveryCirclePageList', ({ caller, query }) =>
    shownCircles(caller, query, matchesQuery(circles, query)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/RecommendedSmallCirclePageList', ({ caller, query }) =>
    shownCircles(caller, query, not(isJoinedBy(caller.userId))),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetAttentionCircleList', ({ caller, query }) =>
    shownCircles(caller, query, isJoinedBy(caller.userId)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetCircleDetail', async ({ caller, query }) =>
    onlyRow(await countInCircles([await readCircle(caller.userId, query.id)])),
  ),

  route('POST /api/consumer-uc/PcCampusApp/JoinCircle', ({ caller, body }) =>
    joinCircle(caller.userId, body.id),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/SignOutCircle', ({ caller, body }) =>
    leaveCircle(caller.userId, body.id),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetTopicClassifyList', () => listUsedClasses(topics)),

  route('GET /api/consumer-uc/PcCampusApp/SearchTopicPageList', ({ caller, query }) =>
    shownTopics(caller, query, matchesQuery(topics, query)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/TopicHotPageList', ({ caller, query }) =>
    listHotTopics(caller.userId, query),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetCircleTopicPageList', ({ caller, query }) =>
    shownTopics(caller, query, eq(circles.id, query.id)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetAttentionTopicList', ({ caller, query }) =>
    shownTopics(caller, query, isFollowedBy(caller.userId)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetTopicDetail', async ({ caller, query }) =>
    onlyRow(await countInTopics([await readTopic(caller.userId, query.id)])),
  ),

  route('POST /api/consumer-uc/PcCampusApp/FocusOnTopics', ({ caller, body }) =>
    followTopic(caller.userId, body.id),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/CancelAttentionTopics', ({ caller, body }) =>
    unfollowTopic(caller.userId, body.id),
  ),
];
