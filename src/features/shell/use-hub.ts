import { useDidShow } from '@tarojs/taro';
import { useEffect, useRef } from 'react';
import type { Reconnector } from '@app/features/hub/reconnect';
import { useHubRequests } from '@app/lib/hub-messages';
import { useSession } from '@app/lib/session';
import { stored } from '@app/lib/stored-state';
import { loadInBackground } from './script-loading';

/** The first screen gets the network and the processor to itself. */
const OPEN_DELAY_MS = 1000;
const MAX_RETRY_DELAY_MS = 60_000;

/** Holds a link to the hub while somebody is logged in, or a screen has asked for one. */
export function useHub(): void {
  const { userId, isLoggedIn } = useSession();
  const isWanted =
    useHubRequests(({ rooms, holdCount }) => rooms.length + holdCount > 0) || isLoggedIn;
  const isOnline = stored.isConnected.use();
  const link = useRef<Reconnector>();

  useEffect(() => {
    if (!isWanted || !isOnline) return;
    let isCancelled = false;
    let timer: ReturnType<typeof setTimeout>;

    function openAfter(delayMs: number): void {
      timer = setTimeout(() => {
        loadInBackground(() => import('@app/features/hub/link')).then(
          ({ openLink }) => {
            if (!isCancelled) link.current = openLink();
          },
          (error: unknown) => {
            console.warn('Could not load the hub’s client', error);
            if (!isCancelled) openAfter(Math.min(delayMs * 2, MAX_RETRY_DELAY_MS));
          },
        );
      }, delayMs);
    }

    openAfter(OPEN_DELAY_MS);
    return () => {
      isCancelled = true;
      clearTimeout(timer);
      link.current?.stop();
    };
  }, [isWanted, isOnline, userId]);

  useDidShow(() => link.current?.wake());
}
