import { type ReactElement, type UIEvent, useLayoutEffect, useRef } from 'react';
import { NEAR_END_PX, type ScrollViewProps } from '../types';

export function ScrollView({
  direction = 'vertical',
  scrollToId,
  alignsStart,
  onAtEnd,
  ...rest
}: ScrollViewProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  // Not `scrollIntoView`, which would move the page as well.
  useLayoutEffect(() => {
    const scroller = ref.current;
    const target = scrollToId && scroller?.querySelector(`[id="${scrollToId}"]`);
    if (!scroller || !target) return;

    const frame = scroller.getBoundingClientRect();
    const box = target.getBoundingClientRect();
    if (direction === 'horizontal') {
      scroller.scrollLeft += box.left - frame.left - (frame.width - box.width) / 2;
    } else if (alignsStart) {
      scroller.scrollTop += box.top - frame.top;
    } else if (box.top < frame.top || box.bottom > frame.bottom) {
      scroller.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
    }
  }, [direction, scrollToId, alignsStart]);

  const report = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent): void =>
    onAtEnd?.(scrollHeight - scrollTop - clientHeight < NEAR_END_PX);

  return <div ref={ref} data-scroll={direction} onScroll={onAtEnd && report} {...rest} />;
}
