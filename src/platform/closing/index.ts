import type { PostOnClose } from './types';

/** A closing tab cancels its requests, except those marked `keepalive`. */
export const postOnClose: PostOnClose = (request) => {
  function post(): void {
    const farewell = request();
    if (!farewell) return;
    const { url, headers, body } = farewell;
    // Nobody is left to hear of a failure.
    fetch(url, { method: 'POST', headers, body: JSON.stringify(body), keepalive: true }).catch(
      () => undefined,
    );
  }

  window.addEventListener('pagehide', post);
  return () => window.removeEventListener('pagehide', post);
};
