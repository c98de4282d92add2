import { useSession } from '@app/lib/auth';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { storedValue } from '@app/lib/stored-value';

const HISTORY_LENGTH = 10;
const LIST_HISTORY = 'GET /api/consumer-oc/SearchWord/GetSearchKeyWordHistoryList';

const guestHistory = storedValue<string[]>('searchHistory', []);

export interface SearchHistory {
  keywords: string[];
  remember: (keyword: string) => void;
  clear: () => void;
}

/** A learner's history is on the server, and so on all their devices. A guest's is on this one. */
export function useSearchHistory(): SearchHistory {
  const { isLoggedIn } = useSession();
  const onDevice = guestHistory.use();
  const { data: onServer = [] } = useApiQuery(LIST_HISTORY, {}, { enabled: isLoggedIn });
  const create = useApiMutation('POST /api/consumer-oc/SearchWord/CreateSearchKeyWord', {
    invalidates: [LIST_HISTORY],
    hint: false,
    toastError: false,
  });
  const clean = useApiMutation('POST /api/consumer-oc/SearchWord/CleanSearchKeyWord', {
    invalidates: [LIST_HISTORY],
  });

  if (isLoggedIn) {
    return {
      keywords: onServer,
      remember: (keyword) => create.mutate({ body: { keyword } }),
      clear: () => clean.mutate(),
    };
  }
  return {
    keywords: onDevice,
    remember(keyword) {
      const others = onDevice.filter((earlier) => earlier !== keyword);
      guestHistory.set([keyword, ...others].slice(0, HISTORY_LENGTH));
    },
    clear: () => guestHistory.set([]),
  };
}
