import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import styles from './avatar.module.scss';
import { classNames } from './class-names';
import { FileImage } from './file-image';

const FEMALE = 0;
const FONT_TO_SIZE = 0.34;

interface AvatarProps {
  name: string | null | undefined;
  fileId?: string | null;
  sex?: number | null;
  size?: number;
  className?: string;
}

function shortName(name: string): string {
  // By code point, so that a rare character or an emoji is not cut in half.
  return Array.from(name.trim()).slice(-2).join('') || '--';
}

export function Avatar({ name, fileId, sex, size = 40, className }: AvatarProps): ReactElement {
  return (
    <View
      role="img"
      label={name ? `${name}的头像` : '头像'}
      className={classNames(styles.avatar, sex === FEMALE ? styles.pink : styles.blue, className)}
      style={{
        width: `${size}px`,
        height: `${size}px`,
        fontSize: `${Math.round(size * FONT_TO_SIZE)}px`,
      }}
    >
      <FileImage fileId={fileId} width={size} alt="" lazy fallback={shortName(name ?? '')} />
    </View>
  );
}
