import { findServedScreen } from './first-screen';
import type { Device, Host } from './host-types';
import { isOutdated, preloadFor } from './web-build';

declare let __webpack_chunk_load__: ((chunkId: string) => Promise<unknown>) | undefined;

const SCHOOL_KEY = 'school';

/** `?school=SLUG` on the entry address picks the school for this tab; `?school=` forgets it. */
function chosenSchool(): string {
  const asked = new URLSearchParams(location.search).get(SCHOOL_KEY);
  // The slug travels in a header, where anything but ASCII would fail every request.
  const slug = asked === null ? null : encodeURIComponent(asked.trim().toLowerCase());
  try {
    if (slug !== null) sessionStorage.setItem(SCHOOL_KEY, slug);
    return sessionStorage.getItem(SCHOOL_KEY) ?? '';
  } catch {
    return slug ?? '';
  }
}

/** A browser tells no brand, and no model beyond an Apple device's family. */
function describeBrowser(userAgent: string): Device {
  const model = /iPhone|iPad/.exec(userAgent)?.[0] ?? '';
  const osName = /Android|Windows|Mac/.exec(userAgent)?.[0].toLowerCase() ?? '';
  const version = /(?:Android|OS|Windows NT) (\d[\d._]*)/.exec(userAgent)?.[1] ?? '';
  return {
    brand: '',
    model,
    osName: model ? 'ios' : osName,
    osVersion: version.replace(/_/g, '.'),
  };
}

/** The plain file serves H5, tsc and jest. A mini-program build takes its own twin. */
export const host: Host = {
  platform: 'h5',
  isBrowser: true,
  origin: '',
  school: chosenSchool(),
  maxPageStack: Infinity,
  publicOrigin: () => location.origin,
  source: () => (/MicroMessenger/i.test(navigator.userAgent) ? 'wechat-browser' : 'browser'),
  device: () => describeBrowser(navigator.userAgent),
  address: () => location.pathname + location.search,
  leaveFor: (url) => location.assign(url),
  entryAddress: location.href,
  setTitle: (title) => void (document.title = title),
  reload: () => location.reload(),
  findServedScreen,
  isOutdated,
  preloadFor,
  // Taro's own event needs `navigator.connection`, which Safari lacks.
  onNetworkChange(listener) {
    window.addEventListener('online', () => listener(true));
    window.addEventListener('offline', () => listener(false));
  },
  onScriptLoad(listener) {
    if (typeof __webpack_chunk_load__ !== 'function') return;
    const load = __webpack_chunk_load__;
    __webpack_chunk_load__ = (chunkId) => {
      const loading = load(chunkId);
      listener(loading);
      return loading;
    };
  },
};
