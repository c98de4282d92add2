import type { SQL } from 'drizzle-orm';
import type { Circle, Topic } from '@contract/circles';
import type { Page, PageRequest } from '@contract/common';
import { countForCrowd } from '@server/runtime/crowds';
import { countEach, selectPage, slicePage } from '@server/runtime/database/queries';
import { DAY_MS, fromNow } from '@server/runtime/time';
import { countPosts } from './post-counts';
import {
  isShown,
  selectCircles,
  selectTopics,
  type UncountedCircle,
  type UncountedTopic,
} from './reading';
import { circleMembers, topicFollowers, topics } from './tables';

const HOT_FOR_MS = 7 * DAY_MS;

export async function countInCircles(some: UncountedCircle[]): Promise<Circle[]> {
  const membersOf = await countForCrowd('members', some, (ids) =>
    countEach(circleMembers.circleId, ids),
  );
  const postsOf = await countForCrowd('posts', some, (ids) => countPosts('circleId', ids));
  return some.map((one) => ({
    ...one,
    memberCount: membersOf(one.id),
    postCount: postsOf(one.id),
  }));
}

export async function countInTopics(some: UncountedTopic[]): Promise<Topic[]> {
  const followersOf = await countForCrowd('followers', some, (ids) =>
    countEach(topicFollowers.topicId, ids),
  );
  const postsOf = await countForCrowd('posts', some, (ids) => countPosts('topicId', ids));
  return some.map((one) => ({
    ...one,
    followerCount: followersOf(one.id),
    postCount: postsOf(one.id),
  }));
}

export async function listCircles(
  viewerId: string | null,
  page: PageRequest,
  where?: SQL,
): Promise<Page<Circle>> {
  const { items, total } = await selectPage(selectCircles(viewerId, where), page);
  return { items: await countInCircles(items), total };
}

export async function listTopics(
  viewerId: string | null,
  page: PageRequest,
  where?: SQL,
): Promise<Page<Topic>> {
  const { items, total } = await selectPage(selectTopics(viewerId, where), page);
  return { items: await countInTopics(items), total };
}

/** By their posts of the last week, and then in the school's order. */
export async function listHotTopics(
  viewerId: string | null,
  page: PageRequest,
): Promise<Page<Topic>> {
  const all = await selectTopics(viewerId, isShown(topics));
  const heatOf = await countForCrowd('heat', all, (ids) =>
    countPosts('topicId', ids, fromNow(-HOT_FOR_MS)),
  );
  const { items, total } = slicePage(
    all.toSorted((first, second) => heatOf(second.id) - heatOf(first.id)),
    page,
  );
  return { items: await countInTopics(items), total };
}
