import type { UseQueryResult } from '@tanstack/react-query';
import { jumpUrl } from '@app/lib/links';
import { useApiQuery } from '@app/lib/queries';
import type { MenuEntry } from '@contract/decoration';

const leadsSomewhere = (entry: MenuEntry): boolean =>
  'phone' in entry || jumpUrl(entry.jump) !== undefined;

const withExistingPages = (groups: MenuEntry[][]): MenuEntry[][] =>
  groups.map((group) => group.filter(leadsSomewhere)).filter((group) => group.length > 0);

/** The menu of the "my" tab, in groups. */
export function usePersonalMenu(): UseQueryResult<MenuEntry[][]> {
  return useApiQuery(
    'GET /api/consumer-oc/ShopDecorationApp/GetPersonalCenterSetup',
    {},
    { select: withExistingPages },
  );
}
