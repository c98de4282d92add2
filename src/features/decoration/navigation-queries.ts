import { useEffect } from 'react';
import { useApiQuery } from '@app/lib/queries';
import { isAppUrl } from '@app/lib/routes';
import { stored } from '@app/lib/stored-state';
import type { NavigationItem } from '@contract/decoration';

/** A released mini-program may be older than the server, and lack a page that the school lists. */
const withExistingPages = (items: NavigationItem[]): NavigationItem[] =>
  items.filter(({ pagePath }) => isAppUrl(pagePath));

/** The school's navigation bar. The last one seen is drawn at once, while the current one loads. */
export function useNavigationBar(): NavigationItem[] {
  const { data } = useApiQuery(
    'GET /api/consumer-oc/ShopDecorationApp/GetNavigationBarSetting',
    {},
    { select: withExistingPages },
  );
  useEffect(() => {
    if (data) stored.navigationList.set(data);
  }, [data]);

  const lastSeen = stored.navigationList.use();
  return data ?? lastSeen;
}
