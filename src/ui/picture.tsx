import { View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names';
import { FileImage } from './file-image';
import { Icon } from './icon';
import styles from './picture.module.scss';

interface PictureProps {
  fileId: string | null | undefined;
  /** The widest it is shown, in CSS pixels. This picks the thumbnail; the layout sets the size. */
  width: number;
  /** Width over height. */
  ratio?: number;
  alt?: string;
  /** For a picture on the first screen. */
  eager?: boolean;
  /** Badges that lie on top, positioned absolutely. */
  children?: ReactNode;
  className?: string;
}

export function Picture({
  fileId,
  width,
  ratio = 16 / 9,
  alt = '',
  eager,
  children,
  className,
}: PictureProps): ReactElement {
  const fallback = (
    <View role={alt ? 'img' : undefined} label={alt || undefined} className={styles.fallback}>
      <Icon name="image" size={28} />
    </View>
  );
  return (
    <View className={classNames(styles.picture, className)}>
      <View style={{ paddingTop: `${100 / ratio}%` }} />
      <FileImage fileId={fileId} width={width} alt={alt} lazy={!eager} fallback={fallback} />
      {children}
    </View>
  );
}
