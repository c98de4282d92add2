import type { MenuEntry } from '@contract/decoration';
import type { ContentOf, MenuChoice } from '@contract/designs';
import { featureOfPage } from '@contract/feature-pages';
import type { Platform } from '@contract/switches';
import { featuresOn, readSchoolSettings } from '@server/modules/schools';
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

export async function readMenu(platform: Platform): Promise<MenuEntry[][]> {
  const { content } = await readLive('menu', 'menu');
  const features = await featuresOn(platform);
  const isOn = ({ jump }: MenuChoice): boolean => {
    const feature = jump && featureOfPage(jump.objectId);
    return !feature || features.includes(feature);
  };
  const groups = content.groups.map(({ entries }) => ({ entries: entries.filter(isOn) }));
  return presentMenu({ ...content, groups });
}
