import { api } from '@app/lib/api';
import { BASE_PATH, BROWSE_PLATFORM } from '@app/lib/constants';
import { callKey } from '@app/lib/queries';
import { queryClient } from '@app/lib/query-client';
import { splitUrl } from '@app/lib/query-string';
import { useSession } from '@app/lib/session';
import { stored } from '@app/lib/stored-state';
import { isId } from '@app/lib/validate';
import { host } from '@app/platform/host';

const SOURCES = 'GET /api/consumer-uc/User/GetApplicationSourceList';
const MAX_URL_LENGTH = 2000;

let hasEntered = false;
let hasVisitedAsGuest = false;

/** Counts a page view. Statistics are never worth disturbing a learner, so a failure is dropped. */
export async function recordVisit(pageUrl: string): Promise<void> {
  const isFirstEntry = !hasEntered;
  hasEntered = true;
  const { id, courseId } = splitUrl(pageUrl).query;
  const { isLoggedIn } = useSession.getState();
  const guestSecret = isLoggedIn && hasVisitedAsGuest ? stored.guestSecret.get() : null;
  hasVisitedAsGuest = !isLoggedIn;
  try {
    await api('POST /api/consumer-uc/BrowseRecord/InsertOsUserBrowseRecord', {
      body: {
        browsePageUrl: `${host.publicOrigin()}${BASE_PATH}${pageUrl}`.slice(0, MAX_URL_LENGTH),
        platform: BROWSE_PLATFORM,
        isFirstEntry,
        guestSecret: guestSecret ?? undefined,
        objectId: [id, courseId].find((value) => value && isId(value)),
        sourceType: await currentSourceType(),
        equipment: equipment(),
      },
    });
  } catch {
    if (isFirstEntry) hasEntered = false;
  }
}

async function currentSourceType(): Promise<number | undefined> {
  const sources = await queryClient.ensureQueryData({
    queryKey: callKey(SOURCES),
    queryFn: () => api(SOURCES),
    gcTime: Infinity,
  });
  return sources.find(({ key }) => key === host.source())?.sourceType;
}

function equipment(): 0 | 1 | 2 {
  const osName = stored.device.get()?.osName;
  if (osName === 'android') return 1;
  return osName === 'ios' ? 2 : 0;
}
