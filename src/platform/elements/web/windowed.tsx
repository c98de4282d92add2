import { type ReactElement, useEffect, useRef, useState } from 'react';
import { WINDOW_MARGIN_PX, type WindowedProps } from '../types';

function scrollerOf(element: Element): Element | null {
  const parent = element.parentElement;
  if (!parent || parent === document.body) return null;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** Far from the screen it drops its children and keeps their height, so a long list stays light. */
export function Windowed({ children }: WindowedProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [keptHeight, setKeptHeight] = useState<number>();

  useEffect(() => {
    if (!box.current || typeof IntersectionObserver === 'undefined') return;
    // A margin reaches beyond the screen only if the root is the element that scrolls.
    const options = { root: scrollerOf(box.current), rootMargin: `${WINDOW_MARGIN_PX}px 0px` };
    const observer = new IntersectionObserver((entries) => {
      for (const {
        isIntersecting,
        boundingClientRect: { height },
      } of entries) {
        // A page that another covers has no size.
        if (height > 0) setKeptHeight(isIntersecting ? undefined : height);
      }
    }, options);
    observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={box} style={{ height: keptHeight }}>
      {keptHeight === undefined && children}
    </div>
  );
}
