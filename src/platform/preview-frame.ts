import type { PreviewOrder, PreviewReport } from '@contract/designs';

// The app's side of the console's preview frame. Only an H5 route uses it.

const PART_ID_PREFIX = 'preview-part-';

export const partId = (index: number): string => `${PART_ID_PREFIX}${index}`;

export const isFramed = (): boolean => window.parent !== window;

function report(message: PreviewReport): void {
  window.parent.postMessage(message, window.location.origin);
}

/** No tap reaches the app, so none can lead away. The console learns which part it was on. */
function reportTap(event: MouseEvent): void {
  event.preventDefault();
  event.stopPropagation();
  const part = event.target instanceof Element && event.target.closest(`[id^="${PART_ID_PREFIX}"]`);
  if (part) report({ type: 'preview-tap', index: Number(part.id.slice(PART_ID_PREFIX.length)) });
}

/** Takes orders from the surrounding page if it is our own. Returns a way to stop. */
export function followConsole(onOrder: (order: PreviewOrder) => void): () => void {
  function receive({ origin, source, data }: MessageEvent<PreviewOrder | undefined>): void {
    if (origin !== window.location.origin || source !== window.parent) return;
    if (data?.type === 'preview-show') onOrder(data);
  }

  // A desktop's scroll bar would take its width from the phone's.
  document.documentElement.style.setProperty('scrollbar-width', 'none');
  window.addEventListener('message', receive);
  window.addEventListener('click', reportTap, true);
  report({ type: 'preview-ready' });
  return () => {
    window.removeEventListener('message', receive);
    window.removeEventListener('click', reportTap, true);
  };
}

const BARS_HEIGHT_PX = 56;

/** Not `scrollIntoView`, which would scroll the console around the frame as well. */
export function revealPart(index: number): void {
  const box = document.getElementById(partId(index))?.getBoundingClientRect();
  if (!box || (box.top >= 0 && box.bottom <= window.innerHeight - BARS_HEIGHT_PX)) return;
  const margin = Math.max(BARS_HEIGHT_PX, (window.innerHeight - box.height) / 2);
  window.scrollBy({ top: box.top - margin, behavior: 'smooth' });
}
