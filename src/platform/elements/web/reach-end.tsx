import { type ReactElement, useEffect, useRef } from 'react';
import type { ReachEndProps } from '../types';

/** Calls back when the place where it is drawn scrolls into view. */
export function ReachEnd({ onReach }: ReachEndProps): ReactElement {
  const marker = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // iOS has had the observer only since 12.2.
    if (!marker.current || typeof IntersectionObserver === 'undefined') return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) onReach();
    });
    observer.observe(marker.current);
    return () => observer.disconnect();
  }, [onReach]);

  return <div ref={marker} />;
}
