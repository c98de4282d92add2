import { api } from '@app/lib/api';
import { invalidateCalls } from '@app/lib/query-client';
import { type Toggle, useToggle } from '@app/lib/use-toggle';
import type { Circle, Topic } from '@contract/circles';

export const CIRCLE = 'GET /api/consumer-uc/PcCampusApp/GetCircleDetail';
export const CIRCLES = 'GET /api/consumer-uc/PcCampusApp/DiscoveryCirclePageList';
export const MY_CIRCLES = 'GET /api/consumer-uc/PcCampusApp/GetAttentionCircleList';
export const OTHER_CIRCLES = 'GET /api/consumer-uc/PcCampusApp/RecommendedSmallCirclePageList';
export const TOPIC = 'GET /api/consumer-uc/PcCampusApp/GetTopicDetail';
export const TOPICS = 'GET /api/consumer-uc/PcCampusApp/SearchTopicPageList';
export const MY_TOPICS = 'GET /api/consumer-uc/PcCampusApp/GetAttentionTopicList';

const FOLLOWED_FEED = 'GET /api/consumer-uc/PcCampusApp/CareCampusDynamicPageList';

export async function saveMembership(id: string, isOn: boolean): Promise<void> {
  const call = isOn
    ? 'POST /api/consumer-uc/PcCampusApp/JoinCircle'
    : 'PUT /api/consumer-uc/PcCampusApp/SignOutCircle';
  await api(call, { body: { id } });
  await invalidateCalls(CIRCLE, CIRCLES, MY_CIRCLES, OTHER_CIRCLES, FOLLOWED_FEED);
}

export function useMembership({ id, isJoined }: Circle): Toggle {
  return useToggle(isJoined, (isOn) => saveMembership(id, isOn));
}

export function useTopicFollowing({ id, isFollowed }: Topic): Toggle {
  return useToggle(isFollowed, async (isOn) => {
    const call = isOn
      ? 'POST /api/consumer-uc/PcCampusApp/FocusOnTopics'
      : 'PUT /api/consumer-uc/PcCampusApp/CancelAttentionTopics';
    await api(call, { body: { id } });
    await invalidateCalls(TOPIC, TOPICS, MY_TOPICS, FOLLOWED_FEED);
  });
}
