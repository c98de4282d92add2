import { eq } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type { OccupationGroup, OccupationQuery, OccupationTree } from '@contract/occupations';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { lockName, slicePage } from '@server/runtime/database/queries';
import { editConflict } from '@server/runtime/database/versions';
import { invalidField } from '@server/runtime/errors';
import { INDUSTRIES } from './industries';
import { POSITIONS } from './positions';
import { occupationGroups as groups } from './tables';

const DEFAULTS = { industry: INDUSTRIES, position: POSITIONS };
export const TREE_NAMES = { industry: '行业', position: '职位' };

export async function readTree(tree: OccupationTree): Promise<OccupationGroup[]> {
  const { name, items, rank } = groups;
  const own = await db()
    .select({ name, items })
    .from(groups)
    .where(eq(groups.tree, tree))
    .orderBy(rank);
  return own.length > 0 ? own : DEFAULTS[tree];
}

export const revisionOf = (tree: OccupationGroup[]): string => idFor(JSON.stringify(tree));

export async function replaceTree(
  tree: OccupationTree,
  edit: { groups: OccupationGroup[]; revision: string },
): Promise<void> {
  await lockName(`occupations:${tree}`);
  if (revisionOf(await readTree(tree)) !== edit.revision) throw editConflict();
  if (new Set(edit.groups.map(({ name }) => name)).size < edit.groups.length) {
    throw invalidField('groups', '分组的名称不能重复');
  }
  await db().delete(groups).where(eq(groups.tree, tree));
  await db()
    .insert(groups)
    .values(
      edit.groups.map(({ name, items }, rank) => ({
        tree,
        rank,
        name,
        items: [...new Set(items)],
      })),
    );
}

export async function listItems(
  tree: OccupationTree,
  { group, keyword = '', ...page }: OccupationQuery,
): Promise<Page<{ name: string; group: string }>> {
  const all = (await readTree(tree)).flatMap(({ name: parent, items }) =>
    items.map((name) => ({ name, group: parent })),
  );
  const matches = all.filter(
    (item) => (!group || item.group === group) && `${item.name} ${item.group}`.includes(keyword),
  );
  return slicePage(matches, page);
}

/** `kept` are those that the record already holds, which stay valid when the tree is reworded. */
export async function assertOccupations(
  tree: OccupationTree,
  field: string,
  names: string[],
  kept: (string | undefined)[] = [],
): Promise<void> {
  const known = [...(await readTree(tree)).flatMap(({ items }) => items), ...kept];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw invalidField(field, `没有“${unknown}”这个${TREE_NAMES[tree]}，请重新选择`);
}
