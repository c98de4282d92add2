import Taro, { eventCenter } from '@tarojs/taro';
import styles from './pull-to-refresh.module.scss';

// On H5, Taro wraps each page that has `enablePullDownRefresh` in a <taro-pull-to-refresh-core>.
// Its own element needs the Stencil runtime and moves the page's fixed bars along with the finger,
// so config/trim-h5.ts points Taro's two start-up imports at this file instead.

const TRIGGER_PX = 64;
const MAX_PULL_PX = 96;

interface StopRequest {
  successHandler(): void;
}

/** Taro imports this beside the element, but never calls it for an app with its own tab bar. */
export const defineCustomElementTaroTabbar = undefined;

export function defineCustomElementTaroPullToRefreshCore(): void {
  customElements.define(
    'taro-pull-to-refresh-core',
    class extends HTMLElement {
      connectedCallback(): void {
        followPulls(this);
      }
    },
  );
  eventCenter.on('__taroStopPullDownRefresh', ({ successHandler }: StopRequest) => {
    hideIndicator();
    successHandler();
  });
}

let indicator: HTMLElement | undefined;
let isRefreshing = false;

function followPulls(page: HTMLElement): void {
  let start: Touch | undefined;
  let pulledPx = 0;

  function begin({ touches, target }: TouchEvent): void {
    start = !isRefreshing && startsAtTop(target as Element) ? touches[0] : undefined;
    pulledPx = 0;
  }

  function move({ touches }: TouchEvent): void {
    const touch = touches[0];
    if (!start || !touch) return;
    const downPx = touch.clientY - start.clientY;
    if (pulledPx === 0 && Math.abs(touch.clientX - start.clientX) > downPx) start = undefined;
    else showIndicator((pulledPx = Math.min(MAX_PULL_PX, downPx / 2)));
  }

  function end({ type }: TouchEvent): void {
    if (!start) return;
    start = undefined;
    if (type === 'touchcancel' || pulledPx < TRIGGER_PX) return hideIndicator();
    isRefreshing = true;
    showIndicator(TRIGGER_PX);
    Taro.getCurrentInstance().page?.onPullDownRefresh?.();
  }

  page.addEventListener('touchstart', begin, { passive: true });
  page.addEventListener('touchmove', move, { passive: true });
  page.addEventListener('touchend', end);
  page.addEventListener('touchcancel', end);
}

/** A pull counts only outside dialogs, and when nothing under the finger can still scroll up. */
function startsAtTop(target: Element): boolean {
  for (let element: Element | null = target; element; element = element.parentElement) {
    if (element.scrollTop > 0 || element.getAttribute('aria-modal')) return false;
  }
  return true;
}

function showIndicator(offsetPx: number): void {
  indicator ??= document.body.appendChild(document.createElement('div'));
  indicator.className = `${styles.indicator} ${isRefreshing ? styles.refreshing : ''}`;
  indicator.style.transform = `translateY(${offsetPx}px) rotate(${offsetPx * 4}deg)`;
  indicator.style.opacity = String(offsetPx / TRIGGER_PX);
}

function hideIndicator(): void {
  indicator?.remove();
  indicator = undefined;
  isRefreshing = false;
}
