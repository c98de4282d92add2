import type { ReactElement } from 'react';
import { openJump } from '@app/lib/links';
import { Pressable, Text, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { classNames } from '@app/ui/class-names';
import { FileImage } from '@app/ui/file-image';
import { Icon } from '@app/ui/icon';
import type { SectionOf } from '@contract/decoration';
import styles from './icon-grid.module.scss';

const BADGE_PX = 44;

export function IconGrid({ tiles, columns }: SectionOf<'icon-grid'>): ReactElement {
  const width = `${100 / Math.min(columns, tiles.length)}%`;
  return (
    <Card flush>
      <View className={styles.grid}>
        {tiles.map(({ label, icon, colour, imageId, jump }, index) => (
          <Pressable
            key={index}
            className={styles.tile}
            style={{ width }}
            onPress={() => void openJump(jump)}
          >
            <View className={classNames(styles.badge, !imageId && styles[colour])}>
              <FileImage
                fileId={imageId}
                width={BADGE_PX}
                alt=""
                lazy={false}
                fallback={<Icon name={icon} size={24} />}
              />
            </View>
            <Text className={styles.label}>{label}</Text>
          </Pressable>
        ))}
      </View>
    </Card>
  );
}
