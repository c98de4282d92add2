import {
  and,
  eq,
  exists,
  gt,
  isNotNull,
  isNull,
  lte,
  ne,
  notExists,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { attempts } from '@server/modules/attempts';
import { products } from '@server/modules/products';
import { questions } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import type { Given } from '@server/runtime/database/prepared';
import { paperQuestions, papers } from './tables';

/** The same as `embargoEndOf` giving a time. */
function hasTimeToCome(at: Given<Date>): SQL | undefined {
  const lastAnswerAt = sql`${papers.endsAt} + ${papers.graceMinutes} * interval '1 minute'`;
  return or(
    gt(papers.startsAt, at),
    gt(lastAnswerAt, at),
    and(eq(papers.keyRule, 'after-time'), gt(papers.keysAt, at)),
  );
}

/** Extra time can carry somebody past the end of the window. */
function isStillBeingSat(at: Given<Date>): SQL | undefined {
  const running = db()
    .select({ id: attempts.id })
    .from(attempts)
    .where(
      and(eq(attempts.sourceId, papers.id), eq(attempts.state, 'open'), gt(attempts.closesAt, at)),
    );
  return and(isNotNull(papers.endsAt), exists(running));
}

function hasNotEarnedKeys(userId: Given<string>, at: Given<Date>): SQL {
  return notExists(
    db()
      .select({ id: attempts.id })
      .from(attempts)
      .where(
        and(
          eq(attempts.userId, userId),
          eq(attempts.paperId, papers.id),
          ne(attempts.state, 'open'),
          eq(attempts.keyRule, 'after-hand-in'),
          or(isNull(attempts.keysAt), lte(attempts.keysAt, at)),
        ),
      ),
  );
}

/**
 * Holds for the questions of a scheduled paper until its last time has passed and its last sitter
 * is done, except for someone whose hand-in has released them. A paper with no schedule holds
 * nothing back: it would take its questions out of practice for good.
 */
export function isInScheduledPaper(userId: Given<string> | null, at: Given<Date>): SQL {
  return exists(
    db()
      .select({ paperId: paperQuestions.paperId })
      .from(paperQuestions)
      .innerJoin(papers, eq(papers.id, paperQuestions.paperId))
      .innerJoin(products, eq(products.id, papers.id))
      .where(
        and(
          eq(paperQuestions.questionId, questions.id),
          ne(products.state, 'draft'),
          or(hasTimeToCome(at), isStillBeingSat(at)),
          userId ? hasNotEarnedKeys(userId, at) : undefined,
        ),
      ),
  );
}
