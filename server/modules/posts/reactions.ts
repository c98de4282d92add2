import { and, eq } from 'drizzle-orm';
import type { Platform } from '@contract/switches';
import { readOpenAccount, readPublicName } from '@server/modules/accounts';
import { moveMoney } from '@server/modules/ledger';
import { notify } from '@server/modules/notices';
import { db } from '@server/runtime/context';
import { idFor, newId } from '@server/runtime/database/columns';
import { badRequest, forbidden } from '@server/runtime/errors';
import { excerptOf } from '@server/runtime/excerpt';
import { holdOpenPost } from './reading';
import { postReactions as reactions, postTips, type ReactionKind } from './tables';

const FEN_PER_COIN = 100;

const quote = (text: string): string => excerptOf(text) || '[图片]';

export async function react(
  userId: string,
  kind: ReactionKind,
  { id, isOn }: { id: string; isOn: boolean },
): Promise<void> {
  if (!isOn) {
    await db()
      .delete(reactions)
      .where(and(eq(reactions.postId, id), eq(reactions.kind, kind), eq(reactions.userId, userId)));
    return;
  }
  const post = await holdOpenPost(userId, id);
  await db().insert(reactions).values({ postId: id, kind, userId }).onConflictDoNothing();
  if (kind !== 'like' || post.userId === userId) return;
  const words = { title: `${await readPublicName(userId)}赞了你的动态`, content: quote(post.text) };
  await notify(post.userId, '104-1', post, words, idFor('liked', post.id, userId));
}

/** The mini-programs let virtual money be spent through their own payment alone. */
export const allowsTips = (platform: Platform): boolean => platform === 'h5';

export async function tip(
  userId: string,
  { id, coins, platform }: { id: string; coins: number; platform: Platform },
): Promise<void> {
  if (!allowsTips(platform)) throw forbidden('小程序内不能使用学币打赏');
  const post = await holdOpenPost(userId, id);
  if (post.userId === userId) throw badRequest('不能打赏自己');
  await readOpenAccount(post.userId);

  const tipId = newId();
  await moveMoney({
    key: `tip:${tipId}`,
    kind: 'tip',
    from: { userId, purse: 'coins' },
    to: { userId: post.userId, purse: 'coins' },
    amountFen: coins * FEN_PER_COIN,
    memo: '校园动态',
  });
  await db().insert(postTips).values({ id: tipId, postId: id, userId, coins });
  const title = `${await readPublicName(userId)}打赏了你 ${coins} 学币`;
  await notify(post.userId, '105-3', post, { title, content: quote(post.text) });
}
