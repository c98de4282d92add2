import { and, eq } from 'drizzle-orm';
import { route, routeInSteps } from '@server/runtime/http/route';
import { listComments } from './comment-lists';
import { commentOnPost, deleteComment, likeComment, replyToComment } from './commenting';
import { feedByTime, followedFeed, recommendedFeed } from './feeds';
import {
  assertStudyShown,
  listStudiedCourses,
  readProfile,
  searchPeople,
  setShowsStudy,
} from './profiles';
import { deletePost, publishPost } from './publishing';
import { allowsTips, react, tip } from './reactions';
import { hasReaction, isOpenTo, isShownTo, readPost } from './reading';
import { posts } from './tables';

const feedRoutes = [
  route('GET /api/consumer-uc/PcCampusApp/RecommendCampusDynamicPageList', ({ caller, query }) =>
    recommendedFeed(caller.userId, query),
  ),

  route('GET /api/consumer-uc/PcCampusApp/CareCampusDynamicPageList', ({ caller, query }) =>
    followedFeed(caller.userId, query),
  ),

  route(
    'GET /api/consumer-uc/PcCampusApp/MyCampusDynamicPageList',
    ({ caller: { userId }, query }) =>
      feedByTime(userId, and(eq(posts.userId, query.id), isShownTo(userId)), query),
  ),

  route(
    'GET /api/consumer-uc/PcCampusApp/CollectCampusDynamicPageList',
    async ({ caller: { userId }, query }) => {
      await assertStudyShown(userId, query.id);
      return feedByTime(userId, and(hasReaction('collect', query.id), isOpenTo(userId)), query);
    },
  ),
];

const postRoutes = [
  route(
    'GET /api/consumer-uc/PcCampusApp/GetCampusDynamicDetailInfo',
    async ({ caller: { userId }, platform, query }) => {
      const post = await readPost(userId, query.id);
      return { ...post, mayTip: allowsTips(platform) && post.author.id !== userId };
    },
  ),

  routeInSteps(
    'POST /api/consumer-uc/PcCampusApp/SendCampusDynamic',
    ({ caller, platform, body }) => publishPost(caller.userId, { ...body, platform }),
  ),

  route('DELETE /api/consumer-uc/PcCampusApp/DeleteMyCampusDynamic', ({ caller, query }) =>
    deletePost(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/PcCampusApp/CampusDynamicLike', async ({ caller, body }) => {
    await react(caller.userId, 'like', body);
    return readPost(caller.userId, body.id);
  }),

  route('POST /api/consumer-uc/PcCampusApp/CampusDynamicCollect', async ({ caller, body }) => {
    await react(caller.userId, 'collect', body);
    return readPost(caller.userId, body.id);
  }),

  route(
    'POST /api/consumer-uc/PcCampusApp/ShareOrCoin',
    async ({ caller: { userId }, platform, body: { id, coins } }) => {
      await (coins
        ? tip(userId, { id, coins, platform })
        : react(userId, 'share', { id, isOn: true }));
      return readPost(userId, id);
    },
  ),
];

const commentRoutes = [
  route('GET /api/consumer-uc/PcCampusApp/GetCampusDynamicCommentPageList', ({ caller, query }) =>
    listComments(caller.userId, query),
  ),

  routeInSteps(
    'POST /api/consumer-uc/PcCampusApp/CampusDynamicComment',
    ({ caller, platform, body }) => commentOnPost(caller.userId, { ...body, platform }),
  ),

  routeInSteps(
    'POST /api/consumer-uc/PcCampusApp/ReplyCampusDynamicComment',
    ({ caller, platform, body }) => replyToComment(caller.userId, { ...body, platform }),
  ),

  route('POST /api/consumer-uc/PcCampusApp/CampusDynamicCommentGiveLike', ({ caller, body }) =>
    likeComment(caller.userId, body.id, body.isOn),
  ),

  route('DELETE /api/consumer-uc/PcCampusApp/DeleteCampusDynamicComment', ({ caller, query }) =>
    deleteComment(caller.userId, query.id),
  ),
];

const profileRoutes = [
  route('GET /api/consumer-uc/PcCampusApp/GetCampusUserBaseInfo', ({ caller, query }) =>
    readProfile(caller.userId, query.id),
  ),

  route('PUT /api/consumer-uc/PcCampusApp/SetShowsStudy', ({ caller, body }) =>
    setShowsStudy(caller.userId, body.showsStudy),
  ),

  route('GET /api/consumer-uc/PcCampusApp/GetStudyCoursePageList', ({ caller, query }) =>
    listStudiedCourses(caller.userId, query),
  ),

  route('GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList', ({ caller, query }) =>
    searchPeople(caller.userId, query),
  ),
];

export const routes = [...feedRoutes, ...postRoutes, ...commentRoutes, ...profileRoutes];
