import { Swiper as TaroSwiper, SwiperItem } from '@tarojs/components';
import { Children, type ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from '../swiper.module.scss';
import { DEFAULT_AUTOPLAY_MS, type SwiperProps } from '../types';
import { View } from './view';

export function Swiper({
  ratio,
  autoplayMs = DEFAULT_AUTOPLAY_MS,
  className,
  children,
  ...rest
}: SwiperProps): ReactElement {
  const slides = Children.toArray(children);
  return (
    <View className={classNames(styles.swiper, className)} {...rest}>
      <View style={{ paddingTop: `${100 / ratio}%` }} />
      <TaroSwiper
        className={styles.track}
        circular
        autoplay={autoplayMs > 0}
        interval={autoplayMs}
        indicatorDots={slides.length > 1}
        indicatorColor="rgba(255, 255, 255, 0.6)"
        indicatorActiveColor="#ffffff"
      >
        {slides.map((slide, index) => (
          <SwiperItem key={index}>{slide}</SwiperItem>
        ))}
      </TaroSwiper>
    </View>
  );
}
