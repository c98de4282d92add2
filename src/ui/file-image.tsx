import { Image } from '@app/platform/elements';
import { imageUrl } from '@app/lib/urls';
import { type ReactElement, type ReactNode, useState } from 'react';
import styles from './file-image.module.scss';

/** Twice the shown width is sharp on phones; more is bytes that nobody sees. */
const PIXEL_DENSITY = 2;

interface FileImageProps {
  fileId: string | null | undefined;
  width: number;
  alt: string;
  lazy: boolean;
  /** Shown when there is no file, or it fails to load. */
  fallback: ReactNode;
  onLoad?: () => void;
}

/** A stored image that covers its positioned parent. */
export function FileImage({ fileId, width, fallback, ...image }: FileImageProps): ReactElement {
  const [failedId, setFailedId] = useState<string>();
  if (!fileId || fileId === failedId) return <>{fallback}</>;
  return (
    <Image
      src={imageUrl(fileId, width * PIXEL_DENSITY)}
      className={styles.image}
      onError={() => setFailedId(fileId)}
      {...image}
    />
  );
}
