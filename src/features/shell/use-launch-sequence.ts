import { useDidShow, useLaunch, usePageNotFound } from '@tarojs/taro';
import { useForcedUpdate } from '@app/features/app-versions/use-forced-update';
import { useArrival } from '@app/features/sharing/use-arrival';
import { useStoredSchool } from '@app/features/schools/school-queries';
import { markDisconnected, probeConnection } from '@app/lib/connection';
import { messages } from '@app/lib/messages';
import { redirect } from '@app/lib/navigation';
import { invalidateCalls } from '@app/lib/query-client';
import { adoptStoredSession } from '@app/lib/session';
import { stored } from '@app/lib/stored-state';
import { renewToken } from '@app/lib/token';
import { confirm } from '@app/platform/feedback';
import { host } from '@app/platform/host';
import { privacy } from '@app/platform/privacy';
import { rememberEntryLink } from './entry-link';
import { useHub } from './use-hub';
import { useIdentity } from './use-identity';
import { useLaunchPlace } from './use-launch-place';
import { useUnfinishedAttempts } from './use-unfinished-attempts';

/** What the app does when it starts and each time it comes back. It runs outside every page. */
export function useLaunchSequence(): void {
  useLaunch(() => {
    stored.isConnected.set(true);
    stored.isPrivacyPromptOpen.set(false);
    stored.device.set({ ...host.device(), hostName: host.source() });
    followNetwork();
    privacy?.onConsentNeeded(() => stored.isPrivacyPromptOpen.set(true));
    host.onUpdateReady?.((restart) => void offerRestart(restart));
  });

  useDidShow((options) => {
    rememberEntryLink(options?.query, options?.path);
    refreshAccess();
  });

  usePageNotFound(() => void redirect('notFound'));

  useStoredSchool();
  useIdentity();
  useArrival();
  useHub();
  useUnfinishedAttempts();
  useLaunchPlace();
  useForcedUpdate();
}

function followNetwork(): void {
  host.onNetworkChange((isOnline) => {
    if (isOnline) void probeConnection();
    else markDisconnected();
  });
  stored.isConnected.subscribe((isConnected) => isConnected && refreshAccess());
}

function refreshAccess(): void {
  // A hidden tab hears the network return too, and would store its old identity over a newer one.
  adoptStoredSession();
  // Should this fail, the calls that wait for the token fail with it, and their screens say why.
  renewToken().catch(() => undefined);
  void invalidateCalls('GET /api/consumer-oc/ShopDecorationApp/GetNavigationBarSetting');
}

async function offerRestart(restart: () => void): Promise<void> {
  if (await confirm({ title: '更新提示', content: messages.updateReady })) restart();
}
