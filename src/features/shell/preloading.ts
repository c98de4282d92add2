import { queryClient } from '@app/lib/query-client';
import { host } from '@app/platform/host';
import { isLoadingScripts } from './script-loading';

/** The page's own pictures come first. */
const START_AFTER_MS = 3000;
const LOOK_AGAIN_MS = 500;

async function untilIdle(): Promise<void> {
  while (queryClient.isFetching() + queryClient.isMutating() > 0 || isLoadingScripts()) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  }
}

/** An effect for a page that is showing. A failure only means that a later page loads as usual. */
export function preloadAfter(page: string): () => void {
  const start = (): void => void host.preloadFor?.(page, untilIdle).catch(() => undefined);
  const timer = setTimeout(start, START_AFTER_MS);
  return () => clearTimeout(timer);
}
