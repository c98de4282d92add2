import { and, eq } from 'drizzle-orm';
import { recheckConnections } from '@server/modules/hub';
import { db } from '@server/runtime/context';
import { readCircle, readTopic } from './reading';
import { circleMembers, topicFollowers } from './tables';

export async function joinCircle(userId: string, circleId: string): Promise<void> {
  await readCircle(userId, circleId);
  await db().insert(circleMembers).values({ circleId, userId }).onConflictDoNothing();
}

export async function leaveCircle(userId: string, circleId: string): Promise<void> {
  await db()
    .delete(circleMembers)
    .where(and(eq(circleMembers.circleId, circleId), eq(circleMembers.userId, userId)));
  // Their devices may be listening to its chat.
  recheckConnections(userId);
}

export async function followTopic(userId: string, topicId: string): Promise<void> {
  await readTopic(userId, topicId);
  await db().insert(topicFollowers).values({ topicId, userId }).onConflictDoNothing();
}

export async function unfollowTopic(userId: string, topicId: string): Promise<void> {
  await db()
    .delete(topicFollowers)
    .where(and(eq(topicFollowers.topicId, topicId), eq(topicFollowers.userId, userId)));
}
