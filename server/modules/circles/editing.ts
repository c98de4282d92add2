import { and, eq, ne } from 'drizzle-orm';
import type { CircleFields, TopicFields } from '@contract/circles';
import { assertOption } from '@server/modules/dictionaries';
import { assertPublicImage } from '@server/modules/files';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { foundRow, lockName, onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { conflict, errorCode, FOREIGN_KEY_VIOLATION, invalidField } from '@server/runtime/errors';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { dictionaryOf, type Places } from './reading';
import { circles, topics } from './tables';

type Fields = CircleFields | TopicFields;

async function assertSavable(table: Places, id: string, fields: Fields): Promise<void> {
  await assertOption(dictionaryOf(table), fields.classValue);
  await lockName('circles-and-topics');
  if (await db().$count(table, and(eq(table.name, fields.name), ne(table.id, id)))) {
    throw invalidField('name', '这个名称已经有了');
  }
  if ('iconId' in fields) return assertPublicImage('iconId', fields.iconId);
  if (fields.circleId && !(await db().$count(circles, eq(circles.id, fields.circleId)))) {
    throw invalidField('circleId', '圈子不存在');
  }
}

async function createPlace(table: Places, fields: Fields): Promise<{ id: string }> {
  const id = newId();
  await assertSavable(table, id, fields);
  await db()
    .insert(table)
    .values({ id, ...fields });
  return { id };
}

export const createCircle = (fields: CircleFields): Promise<{ id: string }> =>
  createPlace(circles, fields);

export const createTopic = (fields: TopicFields): Promise<{ id: string }> =>
  createPlace(topics, fields);

export async function editPlace(
  table: Places,
  id: string,
  { version, ...fields }: Fields & { version: number },
): Promise<FieldChange[]> {
  const isIt = eq(table.id, id);
  await claimVersion(table, isIt, version);
  await assertSavable(table, id, fields);
  const { name, intro, isHidden, weight } = table;
  const before = onlyRow(
    await db().select({ name, intro, isHidden, weight }).from(table).where(isIt),
  );
  await db().update(table).set(fields).where(isIt);
  const labels = { name: '名称', intro: '简介', isHidden: '隐藏', weight: '排序' };
  return describeChanges(before, fields, labels);
}

/** Gives its name. */
export async function deletePlace(table: Places, id: string): Promise<string> {
  try {
    const rows = await db().delete(table).where(eq(table.id, id)).returning({ name: table.name });
    return foundRow(rows, '这条记录不存在，可能已被删除').name;
  } catch (error) {
    if (errorCode(error) !== FOREIGN_KEY_VIOLATION) throw error;
    throw conflict('里面已经有内容，不能删除。可以改为隐藏');
  }
}
