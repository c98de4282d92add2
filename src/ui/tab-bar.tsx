import { Image, Pressable, Text, View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import { Icon, type TabIconName } from './icon';
import styles from './tab-bar.module.scss';

export interface TabBarItem {
  key: string;
  text: string;
  icon: TabIconName;
  /** The school's own pictures, which take the icon's place. */
  imageUrl?: string | null;
  selectedImageUrl?: string | null;
}

interface TabBarProps<Item> {
  items: readonly Item[];
  selectedKey: string | undefined;
  onSelect: (item: Item) => void;
}

function TabIcon({ item, selected }: { item: TabBarItem; selected: boolean }): ReactElement {
  const url = (selected && item.selectedImageUrl) || item.imageUrl;
  if (url) return <Image src={url} alt="" fit="contain" className={styles.image} />;
  return <Icon name={selected ? `${item.icon}-filled` : item.icon} size={24} />;
}

export function TabBar<Item extends TabBarItem>({
  items,
  selectedKey,
  onSelect,
}: TabBarProps<Item>): ReactElement {
  return (
    <View className={styles.spacer}>
      <View role="navigation" label="主导航" className={styles.bar}>
        {items.map((item) => {
          const selected = item.key === selectedKey;
          return (
            <Pressable
              key={item.key}
              current={selected}
              className={classNames(styles.tab, selected && styles.selected)}
              onPress={() => onSelect(item)}
            >
              <TabIcon item={item} selected={selected} />
              <Text className={styles.caption}>{item.text}</Text>
            </Pressable>
          );
        })}
      </View>
    </View>
  );
}
