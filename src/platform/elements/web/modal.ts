interface Modal {
  panel: HTMLElement;
  scroller: Element;
}

const FOCUSABLE = 'a[href], button:enabled, input:enabled, textarea:enabled, [tabindex="0"]';
const SCROLL_LOCK = 'data-scroll-locked';

const openModals: Modal[] = [];

/** A modal stays open on a page that the router has hidden behind another. */
function isShown(element: Element | null): boolean {
  if (!element) return true;
  return getComputedStyle(element).display !== 'none' && isShown(element.parentElement);
}

function keepFocusInside(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = Array.from(panel.querySelectorAll<HTMLElement>(FOCUSABLE)).filter(
    (stop) => stop.tabIndex >= 0 && !stop.hidden,
  );
  if (event.shiftKey) stops.reverse();

  const focused = document.activeElement;
  const isOnAControl = focused !== panel && panel.contains(focused);
  if (isOnAControl && focused !== stops[stops.length - 1]) return;
  event.preventDefault();
  stops[0]?.focus();
}

/**
 * Gives a panel the keyboard and stills the page behind it. The returned function undoes both and
 * hands the focus back to `opener`.
 */
export function holdModal(
  panel: HTMLElement,
  opener: Element | null,
  onEscape: () => void,
): () => void {
  const modal = { panel, scroller: panel.closest('.taro_page') ?? document.body };

  function handleKey(event: KeyboardEvent): void {
    const topmost = openModals.filter((open) => isShown(open.panel)).pop();
    if (topmost !== modal || event.isComposing) return;
    if (event.key === 'Tab') keepFocusInside(panel, event);
    if (event.key === 'Escape') onEscape();
  }

  openModals.push(modal);
  modal.scroller.setAttribute(SCROLL_LOCK, '');
  document.addEventListener('keydown', handleKey);
  if (!panel.contains(document.activeElement)) panel.focus({ preventScroll: true });

  return () => {
    openModals.splice(openModals.indexOf(modal), 1);
    if (!openModals.some((open) => open.scroller === modal.scroller)) {
      modal.scroller.removeAttribute(SCROLL_LOCK);
    }
    document.removeEventListener('keydown', handleKey);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
