import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type { Circle, PlaceQuery, Topic } from '@contract/circles';
import type { FieldOption } from '@contract/dictionaries';
import { readOptions } from '@server/modules/dictionaries';
import { db } from '@server/runtime/context';
import { anyRow, containsText, foundRow } from '@server/runtime/database/queries';
import { circleMembers, circles, topicFollowers, topics } from './tables';

export type Places = typeof circles | typeof topics;

export const isShown = (table: Places): SQL => eq(table.isHidden, false);

export const isJoinedBy = (userId: string | null): SQL<boolean> =>
  anyRow(
    circleMembers,
    and(eq(circleMembers.circleId, circles.id), sql`${circleMembers.userId} = ${userId}`),
  );

export const isFollowedBy = (userId: string | null): SQL<boolean> =>
  anyRow(
    topicFollowers,
    and(eq(topicFollowers.topicId, topics.id), sql`${topicFollowers.userId} = ${userId}`),
  );

export function matchesQuery(table: Places, { keyword, classValue }: PlaceQuery): SQL | undefined {
  return and(
    keyword ? or(containsText(table.name, keyword), containsText(table.intro, keyword)) : undefined,
    classValue ? eq(table.classValue, classValue) : undefined,
  );
}

function placeColumns<Table extends Places>(
  table: Table,
): Pick<Table, Exclude<keyof Circle & keyof Topic, 'postCount'>> {
  const { id, name, intro, classValue, weight, isHidden, version } = table;
  return { id, name, intro, classValue, weight, isHidden, version };
}

export function selectCircles(viewerId: string | null, where: SQL | undefined) {
  return db()
    .select({
      ...placeColumns(circles),
      iconId: circles.iconId,
      isJoined: isJoinedBy(viewerId),
    })
    .from(circles)
    .where(where)
    .orderBy(desc(circles.weight), circles.id)
    .$dynamic();
}

export function selectTopics(viewerId: string | null, where: SQL | undefined) {
  return db()
    .select({
      ...placeColumns(topics),
      circleId: topics.circleId,
      circleName: circles.name,
      isFollowed: isFollowedBy(viewerId),
    })
    .from(topics)
    .leftJoin(circles, and(eq(circles.id, topics.circleId), isShown(circles)))
    .where(where)
    .orderBy(desc(topics.weight), topics.id)
    .$dynamic();
}

export type UncountedCircle = Omit<Circle, 'memberCount' | 'postCount'>;
export type UncountedTopic = Omit<Topic, 'followerCount' | 'postCount'>;

export async function readCircle(viewerId: string | null, id: string): Promise<UncountedCircle> {
  const rows = await selectCircles(viewerId, and(eq(circles.id, id), isShown(circles)));
  return foundRow(rows, '圈子不存在或已关闭');
}

export async function readTopic(viewerId: string | null, id: string): Promise<UncountedTopic> {
  const rows = await selectTopics(viewerId, and(eq(topics.id, id), isShown(topics)));
  return foundRow(rows, '话题不存在或已关闭');
}

export const dictionaryOf = (table: Places): 'CircleClass' | 'TopicClass' =>
  table === circles ? 'CircleClass' : 'TopicClass';

export async function listUsedClasses(table: Places): Promise<FieldOption[]> {
  const used = await db()
    .selectDistinct({ value: table.classValue })
    .from(table)
    .where(isShown(table));
  const options = await readOptions(dictionaryOf(table));
  return options.filter(({ value }) => used.some((one) => one.value === value));
}
