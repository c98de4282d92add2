import { ScrollView as TaroScrollView } from '@tarojs/components';
import { type ReactElement, useRef } from 'react';
import { classNames } from '../class-names';
import { NEAR_END_PX, type ScrollViewProps } from '../types';

export function ScrollView({
  direction = 'vertical',
  scrollToId,
  alignsStart: _alignsStart,
  onAtEnd,
  className,
  style,
  ...rest
}: ScrollViewProps): ReactElement {
  const horizontal = direction === 'horizontal';
  // A scroll event does not tell the view's height, so the end is known by where it was last met.
  const furthest = useRef(0);

  function watchRetreat({ detail: { scrollTop } }: { detail: { scrollTop: number } }): void {
    furthest.current = Math.max(furthest.current, scrollTop);
    if (furthest.current - scrollTop > NEAR_END_PX) onAtEnd?.(false);
  }

  function reachEnd(): void {
    furthest.current = 0;
    onAtEnd?.(true);
  }

  return (
    <TaroScrollView
      scrollX={horizontal}
      scrollY={!horizontal}
      scrollIntoView={scrollToId}
      {...(onAtEnd && {
        lowerThreshold: NEAR_END_PX,
        onScroll: watchRetreat,
        onScrollToLower: reachEnd,
      })}
      enhanced
      showScrollbar={!horizontal}
      className={classNames('mini-element', className)}
      style={horizontal ? { whiteSpace: 'nowrap', ...style } : style}
      {...rest}
    />
  );
}
