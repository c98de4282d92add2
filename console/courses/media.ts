const READ_TIMEOUT_MS = 15_000;

/** Gives an element its media, through hls.js for a playlist. Returns how to let go of it. */
export function attachMedia(
  element: HTMLMediaElement,
  url: string,
  onError: () => void,
): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  element.addEventListener('error', onError, { signal });

  async function attachPlaylist(): Promise<void> {
    const { default: Hls } = await import('hls.js');
    if (signal.aborted) return;
    if (!Hls.isSupported()) return void (element.src = url);
    const hls = new Hls();
    hls.on(Hls.Events.ERROR, (_event, { fatal }) => fatal && onError());
    hls.loadSource(url);
    hls.attachMedia(element);
    signal.addEventListener('abort', () => hls.destroy());
  }

  if (/\.m3u8($|[?#])/i.test(url)) attachPlaylist().catch(onError);
  else element.src = url;

  return () => {
    stop.abort();
    element.removeAttribute('src');
    element.load();
  };
}

/** Asks the browser how long the media at an address is. Null if it cannot tell. */
export function readDurationMs(url: string): Promise<number | null> {
  const element = document.createElement('video');
  element.preload = 'metadata';
  return new Promise((resolve) => {
    function finish(): void {
      resolve(Number.isFinite(element.duration) ? Math.round(element.duration * 1000) : null);
      clearTimeout(timer);
      detach();
    }
    const timer = setTimeout(finish, READ_TIMEOUT_MS);
    const detach = attachMedia(element, url, finish);
    element.addEventListener('loadedmetadata', finish, { once: true });
  });
}
