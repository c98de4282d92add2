import { and, desc, eq, not, type SQL } from 'drizzle-orm';
import type { Circle, Topic } from '@contract/circles';
import type { Page, PageRequest } from '@contract/common';
import { selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { DAY_MS, fromNow } from '@server/runtime/time';
import type { Caller } from '@server/runtime/tokens';
import { followTopic, joinCircle, leaveCircle, unfollowTopic } from './membership';
import { countPosts } from './post-counts';
import {
  isFollowedBy,
  isJoinedBy,
  isShown,
  listUsedClasses,
  matchesQuery,
  readCircle,
  readTopic,
  selectCircles,
  selectTopics,
} from './reading';
import { circles, topics } from './tables';

const HOT_FOR_MS = 7 * DAY_MS;

function listCircles({ userId }: Caller, page: PageRequest, where?: SQL): Promise<Page<Circle>> {
  return selectPage(selectCircles(userId, and(isShown(circles), where)), page);
}

function listTopics({ userId }: Caller, page: PageRequest, where?: SQL): Promise<Page<Topic>> {
  return selectPage(selectTopics(userId, and(isShown(topics), where)), page);
}

export const routes = [
  route('GET /api/consumer-uc/PcCampusApp/GetCircleClassifyList', () => listUsedClasses(circles)),

  route('GET /api/consumer-uc/PcCampusApp/DiscoveryCirclePageList', ({ caller, query }) =>
    listCircles(caller, query, matchesQuery(circles, query)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/RecommendedSmallCirclePageList', ({ caller, query }) =>
    listCircles(caller, query, not(isJoinedBy(caller.userId))),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetAttentionCircleList', ({ caller, query }) =>
    listCircles(caller, query, isJoinedBy(caller.userId)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetCircleDetail', ({ caller, query }) =>
    readCircle(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/PcCampusApp/JoinCircle', ({ caller, body }) =>
    joinCircle(caller.userId, body.id),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/SignOutCircle', ({ caller, body }) =>
    leaveCircle(caller.userId, body.id),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetTopicClassifyList', () => listUsedClasses(topics)),

  route('GET /api/consumer-uc/PcCampusApp/SearchTopicPageList', ({ caller, query }) =>
    listTopics(caller, query, matchesQuery(topics, query)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/TopicHotPageList', ({ caller, query }) => {
    const heat = countPosts('topic', fromNow(-HOT_FOR_MS));
    const shown = selectTopics(caller.userId, isShown(topics));
    return selectPage(shown.orderBy(desc(heat), desc(topics.weight), topics.id), query);
  }),

  route('GET /api/consumer-uc/PcCampusApp/GetCircleTopicPageList', ({ caller, query }) =>
    listTopics(caller, query, eq(circles.id, query.id)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetAttentionTopicList', ({ caller, query }) =>
    listTopics(caller, query, isFollowedBy(caller.userId)),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetTopicDetail', ({ caller, query }) =>
    readTopic(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/PcCampusApp/FocusOnTopics', ({ caller, body }) =>
    followTopic(caller.userId, body.id),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/CancelAttentionTopics', ({ caller, body }) =>
    unfollowTopic(caller.userId, body.id),
  ),
];
