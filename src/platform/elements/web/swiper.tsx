import { Children, type ReactElement, type UIEvent, useEffect, useRef, useState } from 'react';
import { classNames } from '../class-names';
import styles from '../swiper.module.scss';
import { DEFAULT_AUTOPLAY_MS, type SwiperProps } from '../types';

function prefersStillness(): boolean {
  return window.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;
}

function showSlide(track: HTMLElement | null, index: number): void {
  track?.scrollTo({
    left: index * track.clientWidth,
    behavior: prefersStillness() ? 'auto' : 'smooth',
  });
}

export function Swiper({
  label,
  ratio,
  autoplayMs = DEFAULT_AUTOPLAY_MS,
  className,
  children,
  ...rest
}: SwiperProps): ReactElement {
  const slides = Children.toArray(children);
  const count = slides.length;
  const track = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [held, setHeld] = useState(false);
  const hold = (): void => setHeld(true);
  const release = (): void => setHeld(false);

  useEffect(() => {
    if (held || count < 2 || autoplayMs === 0 || prefersStillness()) return;
    // An interval, because a hidden page cannot scroll and has to try again later.
    const timer = setInterval(() => showSlide(track.current, (current + 1) % count), autoplayMs);
    return () => clearInterval(timer);
  }, [autoplayMs, count, current, held]);

  function followScroll({ currentTarget }: UIEvent<HTMLElement>): void {
    const { scrollLeft, clientWidth } = currentTarget;
    if (clientWidth > 0) setCurrent(Math.round(scrollLeft / clientWidth));
  }

  return (
    <div
      role="region"
      aria-roledescription="轮播图"
      aria-label={label}
      className={classNames(styles.swiper, className)}
      onPointerEnter={hold}
      onPointerLeave={release}
      onFocus={hold}
      onBlur={release}
      {...rest}
    >
      <div style={{ paddingTop: `${100 / ratio}%` }} />
      <div
        ref={track}
        className={classNames(styles.track, styles.snapping)}
        onScroll={followScroll}
      >
        {slides.map((slide, index) => (
          <div key={index} className={styles.slide}>
            {slide}
          </div>
        ))}
      </div>
      {count > 1 && (
        <div className={styles.dots}>
          {slides.map((_, index) => (
            <button
              key={index}
              type="button"
              aria-label={`第 ${index + 1} 张，共 ${count} 张`}
              aria-current={index === current}
              className={classNames(styles.dot, index === current && styles.current)}
              onClick={() => showSlide(track.current, index)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
