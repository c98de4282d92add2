import { View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './skeleton.module.scss';

interface SkeletonBlockProps {
  /** Pixels, or a CSS length such as `60%`. */
  width?: number | string;
  height?: number | string;
  className?: string;
}

function cssLength(length: number | string | undefined): string | undefined {
  return typeof length === 'number' ? `${length}px` : length;
}

export function SkeletonBlock({ width, height, className }: SkeletonBlockProps): ReactElement {
  return (
    <View
      className={classNames(styles.block, className)}
      style={{ width: cssLength(width), height: cssLength(height) }}
    />
  );
}

function Paragraph(): ReactElement {
  return (
    <View className={styles.paragraph}>
      <SkeletonBlock className={styles.line} />
      <SkeletonBlock className={styles.line} width="70%" />
      <SkeletonBlock className={styles.line} width="40%" />
    </View>
  );
}

interface SkeletonProps {
  shape?: 'text' | 'list' | 'detail';
  rows?: number;
  /** Blocks in the content's own shape, instead of a ready-made one. */
  children?: ReactNode;
  className?: string;
}

/** Takes its space at once, but shows only after 200 ms, so a quick answer never flashes it. */
export function Skeleton({
  shape = 'text',
  rows = 3,
  children,
  className,
}: SkeletonProps): ReactElement {
  return (
    <View role="status" label="加载中" className={classNames(styles.skeleton, className)}>
      {children ?? (
        <>
          {shape === 'detail' && <SkeletonBlock className={styles.hero} />}
          {Array.from({ length: rows }, (_, row) => (
            <View key={row} className={styles.row}>
              {shape === 'list' && <SkeletonBlock className={styles.thumbnail} />}
              <Paragraph />
            </View>
          ))}
        </>
      )}
    </View>
  );
}
