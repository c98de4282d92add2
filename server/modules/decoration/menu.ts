import type { MenuEntry } from '@contract/decoration';
import type { ContentOf, MenuChoice } from '@contract/designs';
import { readSchoolSettings } from '@server/modules/schools';
import { publishInRole, readLive } from './designs';

export function setMenu(groups: MenuChoice[][]): Promise<void> {
  return publishInRole({ kind: 'menu', groups: groups.map((entries) => ({ entries })) });
}

export async function presentMenu({ groups }: ContentOf<'menu'>): Promise<MenuEntry[][]> {
  const { servicePhone } = await readSchoolSettings();
  const present = ({ jump, ...look }: MenuChoice): MenuEntry[] => {
    if (jump) return [{ ...look, jump }];
    return servicePhone ? [{ ...look, phone: servicePhone }] : [];
  };
  return groups.map(({ entries }) => entries.flatMap(present)).filter((group) => group.length > 0);
}

export async function readMenu(): Promise<MenuEntry[][]> {
  return presentMenu((await readLive('menu', 'menu')).content);
}
