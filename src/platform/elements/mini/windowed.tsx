import { View } from '@tarojs/components';
import Taro from '@tarojs/taro';
import { type ReactElement, useEffect, useState } from 'react';
import { WINDOW_MARGIN_PX, type WindowedProps } from '../types';
import { useElementId } from '../use-element-id';

export function Windowed({ children }: WindowedProps): ReactElement {
  const id = useElementId();
  const [keptHeight, setKeptHeight] = useState<number>();

  useEffect(() => {
    const { page } = Taro.getCurrentInstance();
    if (!page) return;
    const observer = Taro.createIntersectionObserver(page);
    let isMounted = true;
    // The node reaches the view layer only after React has drawn it.
    Taro.nextTick(() => {
      if (!isMounted) return;
      observer
        .relativeToViewport({ top: WINDOW_MARGIN_PX, bottom: WINDOW_MARGIN_PX })
        .observe(`#${id}`, ({ intersectionRatio = 0, boundingClientRect }) => {
          if (intersectionRatio > 0) setKeptHeight(undefined);
          else if (boundingClientRect?.height) setKeptHeight(boundingClientRect.height);
        });
    });
    return () => {
      isMounted = false;
      observer.disconnect();
    };
  }, [id]);

  return (
    <View id={id} style={{ height: keptHeight ? `${keptHeight}px` : 'auto' }}>
      {keptHeight === undefined && children}
    </View>
  );
}
