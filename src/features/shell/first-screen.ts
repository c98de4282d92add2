import { queryClient } from '@app/lib/query-client';
import { useSession } from '@app/lib/session';
import { host } from '@app/platform/host';

/** Past this, a page's own loading state says more than a drawing that does not respond. */
const LONGEST_WAIT_MS = 3000;

let served = host.findServedScreen?.();

/** Lets a guest's first page draw from the answers that came with its HTML. */
export function adoptServedAnswers(): void {
  if (useSession.getState().isLoggedIn) return;
  for (const [key, data] of served?.answers ?? []) queryClient.setQueryData(key, data);
}

export function removeServedScreen(): void {
  served?.remove();
  served = undefined;
}

/** Whether the page still lacks its own version of something that the server's drawing shows. */
function isCatchingUp(): boolean {
  const names = served?.answers.map(([[name]]) => name) ?? [];
  const queries = queryClient.getQueryCache().findAll({ fetchStatus: 'fetching' });
  return queries.some(
    ({ queryKey, state }) => state.data === undefined && names.includes(queryKey[0] as string),
  );
}

/** An effect for a page that has appeared. One that only forwards waits for the page it leads to. */
export function takeOverServedScreen({
  isForwarding,
}: {
  isForwarding: boolean;
}): (() => void) | undefined {
  if (!served) return undefined;
  const check = (): void => void (isForwarding || isCatchingUp() || removeServedScreen());
  const timer = setTimeout(removeServedScreen, LONGEST_WAIT_MS);
  const unsubscribe = queryClient.getQueryCache().subscribe(check);
  check();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
