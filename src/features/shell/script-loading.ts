import { create } from 'zustand';
import { probeConnection } from '@app/lib/connection';
import { LOADING_VIEW_DELAY_MS, PAGE_LOAD_TIMEOUT_MS } from '@app/lib/constants';
import { routes } from '@app/lib/routes';
import { host } from '@app/platform/host';
import { removeServedScreen } from './first-screen';

/** How the download of a page's scripts is going. Only H5 downloads its own. */
export const useScriptLoading = create(() => ({ slowCount: 0, hasFailed: false }));

let isBackgroundLoad = false;
let loadingCount = 0;

export const isLoadingScripts = (): boolean => loadingCount > 0;

export function watchScriptLoading(): void {
  host.onScriptLoad?.((loading) => {
    if (!isBackgroundLoad) void follow(loading);
  });
}

/** For a script that nobody is waiting for: neither its slowness nor its failure is shown. */
export function loadInBackground<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  isBackgroundLoad = true;
  try {
    return load();
  } finally {
    isBackgroundLoad = false;
  }
}

export function dismissLoadFailure(): void {
  useScriptLoading.setState({ hasFailed: false });
}

async function follow(loading: Promise<unknown>): Promise<void> {
  let isSlow = false;
  const slowTimer = setTimeout(() => {
    isSlow = true;
    countSlow(1);
  }, LOADING_VIEW_DELAY_MS);
  const failTimer = setTimeout(fail, PAGE_LOAD_TIMEOUT_MS);

  loadingCount++;
  await loading.catch(recover);
  loadingCount--;
  clearTimeout(slowTimer);
  clearTimeout(failTimer);
  if (isSlow) countSlow(-1);
}

function countSlow(change: number): void {
  useScriptLoading.setState(({ slowCount }) => ({ slowCount: slowCount + change }));
}

/** After an upgrade the old scripts are gone. The address is by now the wanted page's. */
async function recover(): Promise<void> {
  if (await host.isOutdated?.()) host.reload(routes.startup.path);
  else fail();
}

function fail(): void {
  removeServedScreen();
  useScriptLoading.setState({ hasFailed: true });
  void probeConnection();
}
