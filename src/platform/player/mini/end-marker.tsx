import Taro, { useReachBottom } from '@tarojs/taro';
import { type ReactElement, useEffect } from 'react';
import { View } from '../../elements';
import type { ReachEndProps } from '../../elements/types';
import { useElementId } from '../../elements/use-element-id';

/** Also notices the end of a text that is too short to scroll, which reaches no bottom. */
export function EndMarker({ onReach }: ReachEndProps): ReactElement {
  const id = useElementId();
  useReachBottom(onReach);

  useEffect(() => {
    const { page } = Taro.getCurrentInstance();
    if (!page) return;
    const observer = Taro.createIntersectionObserver(page);
    Taro.nextTick(() =>
      observer.relativeToViewport().observe(`#${id}`, ({ intersectionRatio }) => {
        if (intersectionRatio) onReach();
      }),
    );
    return () => observer.disconnect();
  }, [id, onReach]);

  return <View id={id} style={{ height: '1px' }} />;
}
