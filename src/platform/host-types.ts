import type { KnownAnswer } from '@contract/first-screen';
import type { Platform } from '@contract/switches';

/** In the platform's own words. What it does not tell is empty. */
export interface Device {
  brand: string;
  model: string;
  /** In lower case, such as `ios` or `android`. */
  osName: string;
  osVersion: string;
}

export type UpdateStatus =
  { state: 'none' | 'downloading' | 'failed' } | { state: 'ready'; restart: () => void };

/** What differs between the browser and the two mini-program hosts, as far as the shell goes. */
export interface Host {
  platform: Platform;
  /** A browser has no title bar of its own, and opens outside links by itself. */
  isBrowser: boolean;
  /** The server's address. Empty in a browser, where the server is the page's own origin. */
  origin: string;
  /** The school's slug. Empty leaves the choice to the server. */
  school: string;
  maxPageStack: number;
  /** The server's address as others would type it. */
  publicOrigin(): string;
  /** The key of this app among the server's application sources. */
  source(): string;
  device(): Device;
  /** What the browser's address bar holds, from the path on. */
  address?(): string;
  /** Goes to an outside address, such as a download. A mini-program cannot. */
  leaveFor?(url: string): void;
  /** The whole address that the browser loaded the app at. */
  entryAddress?: string;
  setTitle(title: string): void;
  /** Starts the app again on the page at `url`. */
  reload(url: string): void;
  onNetworkChange(listener: (isOnline: boolean) => void): void;
  /** Calls back with each download of a script, where the app fetches its own. */
  onScriptLoad?(listener: (loading: Promise<unknown>) => void): void;
  /** Calls back when a new version has been downloaded, with the way to restart into it. */
  onUpdateReady?(listener: (restart: () => void) => void): void;
  /** What came of the check that a mini-program's platform makes at each launch. */
  updateStatus?(): UpdateStatus;
  /** Where the platform's own tab bar cannot be switched off in app.config.ts. */
  hideNativeTabBar?(): void;
  findServedScreen?(): ServedScreen | undefined;
  /** Whether the server has been upgraded since these scripts were loaded. */
  isOutdated?(): Promise<boolean>;
  /** Follows a page's preload rule, where the platform does not do so itself. */
  preloadFor?(page: string, untilIdle: () => Promise<void>): Promise<void>;
}

/** The first screen, as the server drew it into the page's HTML. */
export interface ServedScreen {
  answers: KnownAnswer[];
  remove(): void;
}
