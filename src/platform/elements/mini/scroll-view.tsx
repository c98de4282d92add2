import { ScrollView as TaroScrollView } from '@tarojs/components';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import type { ScrollViewProps } from '../types';

export function ScrollView({
  direction = 'vertical',
  scrollToId,
  className,
  style,
  ...rest
}: ScrollViewProps): ReactElement {
  const horizontal = direction === 'horizontal';
  return (
    <TaroScrollView
      scrollX={horizontal}
      scrollY={!horizontal}
      scrollIntoView={scrollToId}
      enhanced
      showScrollbar={!horizontal}
      className={classNames('mini-element', className)}
      style={horizontal ? { whiteSpace: 'nowrap', ...style } : style}
      {...rest}
    />
  );
}
