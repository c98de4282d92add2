import type { MenuEntry } from '@contract/decoration';
import type { ContentOf, MenuChoice } from '@contract/designs';
import type { FeatureSwitch, Platform } from '@contract/switches';
import { featuresOn, readSchoolSettings } from '@server/modules/schools';
import { publishInRole, readLive } from './designs';

/** The pages that a school can switch off, by address. */
const SWITCHED_PAGES: Partial<Record<string, FeatureSwitch>> = {
  '/pages-campus/pages-circlet-list/pages-circlet-list': 'community',
  '/pages-campus/pages-all-topic/pages-all-topic': 'community',
  '/pages-post/post-recruit-list/post-recruit-list': 'careers',
  '/pages-jobFair/view-more-list/view-more-list': 'careers',
  '/pages-resume/resume-detail/resume-detail': 'careers',
  '/pages-enterprise/my-enterprise/my-enterprise': 'careers',
  '/pages-extra/redeem/index': 'redemption',
  '/pages-course/pages-marketing-live-list/pages-marketing-live-list': 'live',
  '/pages-course/pages-marketing-live-myAppointment/pages-marketing-live-myAppointment': 'live',
  '/pages-my/extension-product/extension-product': 'promoters',
  '/pages-my/extension-product/recruit-plan': 'promoters',
  '/pages-course/hot-live-broadcast/hot-live-broadcast': 'live',
  '/pages-course/hot-live-my/hot-live-my': 'live',
};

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
    const feature = jump ? SWITCHED_PAGES[jump.objectId] : undefined;
    return !feature || features.includes(feature);
  };
  const groups = content.groups.map(({ entries }) => ({ entries: entries.filter(isOn) }));
  return presentMenu({ ...content, groups });
}
