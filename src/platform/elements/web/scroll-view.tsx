import { type ReactElement, useEffect, useRef } from 'react';
import type { ScrollViewProps } from '../types';

export function ScrollView({
  direction = 'vertical',
  scrollToId,
  ...rest
}: ScrollViewProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  // Not `scrollIntoView`, which would move the page as well.
  useEffect(() => {
    const scroller = ref.current;
    const target = scrollToId && scroller?.querySelector(`[id="${scrollToId}"]`);
    if (!scroller || !target) return;

    const frame = scroller.getBoundingClientRect();
    const box = target.getBoundingClientRect();
    if (direction === 'horizontal') {
      scroller.scrollLeft += box.left - frame.left - (frame.width - box.width) / 2;
    } else if (box.top < frame.top || box.bottom > frame.bottom) {
      scroller.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
    }
  }, [direction, scrollToId]);

  return <div ref={ref} data-scroll={direction} {...rest} />;
}
