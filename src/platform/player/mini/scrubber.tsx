import { Slider } from '@tarojs/components';
import type { ReactElement } from 'react';
import { BRAND_COLOR } from '@app/lib/constants';
import type { ScrubberProps } from '../types';

export function Scrubber(props: ScrubberProps): ReactElement {
  const { positionMs, durationMs, onDrag, onRelease } = props;
  return (
    <Slider
      style={{ margin: '0 8px' }}
      max={Math.max(1, Math.floor(durationMs / 1000))}
      value={Math.floor(positionMs / 1000)}
      blockSize={16}
      blockColor={BRAND_COLOR}
      activeColor={BRAND_COLOR}
      onChanging={({ detail }) => onDrag(detail.value * 1000)}
      onChange={({ detail }) => onRelease(detail.value * 1000)}
    />
  );
}
