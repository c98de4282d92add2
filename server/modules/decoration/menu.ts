import type { MenuEntry } from '@contract/decoration';
import type { Jump } from '@contract/links';
import type { TileIcon } from '@contract/page-components';
import { readSchoolSettings } from '@server/modules/schools';
import { db } from '@server/runtime/context';
import { menuEntries } from './tables';

interface MenuChoice {
  label: string;
  icon: TileIcon;
  /** Without one, the entry calls the school. */
  jump?: Jump;
}

export async function setMenu(groups: MenuChoice[][]): Promise<void> {
  await db().delete(menuEntries);
  const rows = groups.flatMap((group, groupPosition) =>
    group.map(({ jump, ...entry }, position) => ({ ...entry, ...jump, groupPosition, position })),
  );
  if (rows.length > 0) await db().insert(menuEntries).values(rows);
}

export async function readMenu(): Promise<MenuEntry[][]> {
  const { servicePhone } = await readSchoolSettings();
  const rows = await db()
    .select()
    .from(menuEntries)
    .orderBy(menuEntries.groupPosition, menuEntries.position);

  const groups = new Map<number, MenuEntry[]>();
  for (const { id, label, icon, objectType, objectId, groupPosition } of rows) {
    const jump = objectType !== null && objectId !== null ? { objectType, objectId } : null;
    if (!jump && !servicePhone) continue;
    const target = jump ? { jump } : { phone: servicePhone };
    groups.set(groupPosition, [
      ...(groups.get(groupPosition) ?? []),
      { id, label, icon, ...target },
    ]);
  }
  return [...groups.values()];
}
