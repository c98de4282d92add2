import type { NavigationItem } from '@contract/decoration';
import type { FeatureSwitch, Platform } from '@contract/switches';
import { featuresOn } from '@server/modules/schools';
import { db } from '@server/runtime/context';
import { navigationItems } from './tables';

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

type NavigationChoice = Pick<NavigationItem, 'joinType' | 'text'>;

export async function setNavigationBar(
  items: [NavigationChoice, ...NavigationChoice[]],
): Promise<void> {
  await db().delete(navigationItems);
  await db()
    .insert(navigationItems)
    .values(items.map((item, position) => ({ ...item, position })));
}

export async function readNavigationBar(platform: Platform): Promise<NavigationItem[]> {
  const features = await featuresOn(platform);
  const rows = await db().select().from(navigationItems).orderBy(navigationItems.position);
  return rows.flatMap(({ joinType, text }) => {
    const destination = DESTINATIONS[joinType];
    if (!destination) return [];
    const { feature, pagePath } = destination;
    return feature && !features.includes(feature) ? [] : { joinType, text, pagePath };
  });
}
