import { and, eq, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import {
  PART_LIMITS,
  type MonthSpan,
  type Project,
  type Qualification,
  type Schooling,
  type Skill,
  type Want,
  type Work,
} from '@contract/resume-parts';
import { assertOption } from '@server/modules/dictionaries';
import { assertOccupations } from '@server/modules/occupations';
import { assertOwnImages } from '@server/modules/profile';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { schoolDay } from '@server/runtime/time';
import { requireResume } from './reading';
import { projects, qualifications, schoolings, skills, wants, works } from './tables';

const GONE = '这条记录不存在，可能已被删除';

interface Part<Fields> {
  add(userId: string, fields: Fields): Promise<{ id: string }>;
  change(userId: string, fields: Fields & { id: string }): Promise<void>;
  remove(userId: string, id: string): Promise<void>;
}

/** The six parts differ only in their columns, and in what `check` refuses. */
function definePart<Fields extends object>(
  table: PgTable & Record<'id' | 'userId', AnyPgColumn>,
  check: (
    fields: Fields,
    context: { userId: string; resumeBirthday: string; earlier?: Fields },
  ) => Promise<void> | void,
): Part<Fields> {
  const isMine = (userId: string, id: string): SQL | undefined =>
    and(eq(table.id, id), eq(table.userId, userId));
  return {
    async add(userId, fields) {
      await check(fields, { userId, resumeBirthday: (await requireResume(userId)).birthday });
      await lockName(`resume:${userId}`);
      if ((await db().$count(table, eq(table.userId, userId))) >= PART_LIMITS.each) {
        throw conflict(`这一项最多填 ${PART_LIMITS.each} 条`);
      }
      const id = newId();
      await db()
        .insert(table)
        .values({ ...fields, id, userId });
      return { id };
    },
    async change(userId, { id, ...fields }) {
      const earlier = foundRow(
        await db().select().from(table).where(isMine(userId, id)),
        GONE,
      ) as Fields;
      await check(fields as Fields, {
        userId,
        resumeBirthday: (await requireResume(userId)).birthday,
        earlier,
      });
      await db().update(table).set(fields).where(isMine(userId, id));
    },
    async remove(userId, id) {
      foundRow(
        await db().delete(table).where(isMine(userId, id)).returning({ id: table.id }),
        GONE,
      );
    },
  };
}

function assertLived(field: string, month: string | null, birthday: string): void {
  if (month === null) return;
  if (month > schoolDay().slice(0, 7)) throw invalidField(field, '这个时间还没有到');
  if (month < birthday.slice(0, 7)) throw invalidField(field, '这个时间早于你的出生日期');
}

function assertPast(
  { startMonth, endMonth }: MonthSpan,
  { resumeBirthday }: { resumeBirthday: string },
): void {
  assertLived('startMonth', startMonth, resumeBirthday);
  assertLived('endMonth', endMonth, resumeBirthday);
}

export const wantPart = definePart<Want>(wants, async ({ position, industries }, { earlier }) => {
  await assertOccupations('position', 'position', [position], [earlier?.position]);
  await assertOccupations('industry', 'industries', industries, earlier?.industries);
});

export const workPart = definePart<Work>(works, assertPast);

export const projectPart = definePart<Project>(projects, assertPast);

/** A student names the month in which they will graduate. */
export const schoolingPart = definePart<Schooling>(
  schoolings,
  ({ startMonth, education }, { resumeBirthday }) => {
    assertLived('startMonth', startMonth, resumeBirthday);
    return assertOption('Education', education);
  },
);

export const skillPart = definePart<Skill>(skills, () => undefined);

export const qualificationPart = definePart<Qualification>(
  qualifications,
  async ({ type, obtainedMonth, photoId }, { userId, resumeBirthday }) => {
    assertLived('obtainedMonth', obtainedMonth, resumeBirthday);
    await assertOption('CertificateType', type);
    if (photoId)
      await assertOwnImages(userId, [photoId], { field: 'photoId', visibility: 'private' });
  },
);
