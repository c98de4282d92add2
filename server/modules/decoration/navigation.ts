import type { NavigationItem } from '@contract/decoration';
import type { Tab } from '@contract/designs';
import type { FeatureSwitch, Platform } from '@contract/switches';
import { featuresOn } from '@server/modules/schools';
import { publishInRole, readLive } from './designs';

interface Destination {
  pagePath: string;
  feature?: FeatureSwitch;
}

/**
 * The specification's join types; 7 has no page. Campus needs no switch, since it holds the
 * announcements. The app leaves out a page that it does not have.
 */
const DESTINATIONS: Partial<Record<number, Destination>> = {
  0: { pagePath: '/pages/index/index' },
  1: { pagePath: '/pages/select-course/select-course' },
  2: { pagePath: '/pages/campus/campus' },
  3: { pagePath: '/pages/study/index' },
  4: { pagePath: '/pages/my/index' },
  5: { pagePath: '/pages-post/post-recruit-list/post-recruit-list', feature: 'careers' },
  6: { pagePath: '/pages-examine/do-exercise/exereise' },
  8: { pagePath: '/pages-productService/index' },
};

type TabChoice = Pick<Tab, 'joinType' | 'text' | 'icon'>;

export function setNavigationBar(choices: readonly TabChoice[]): Promise<void> {
  const tabs = choices.map((choice) => ({ ...choice, imageId: null, selectedImageId: null }));
  return publishInRole({ kind: 'navigation', tabs });
}

export async function presentTabs(tabs: Tab[], platform: Platform): Promise<NavigationItem[]> {
  const features = await featuresOn(platform);
  return tabs.flatMap((tab) => {
    const destination = DESTINATIONS[tab.joinType];
    if (!destination) return [];
    const { feature, pagePath } = destination;
    return feature && !features.includes(feature) ? [] : { ...tab, pagePath };
  });
}

export async function readNavigationBar(platform: Platform): Promise<NavigationItem[]> {
  return presentTabs((await readLive('navigation', 'navigation')).content.tabs, platform);
}
