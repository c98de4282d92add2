import { hasNativeNavBar, Text, View } from '@app/platform/elements';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './icon-button';
import styles from './nav-bar.module.scss';

interface NavBarProps {
  title: string;
  onBack?: () => void;
  onHome?: () => void;
  /** Mini-programs do not show it, so it cannot be the only way to something. */
  trailing?: ReactNode;
}

/** Sticky elements in the siblings that follow it stop beneath it. */
export function NavBar({ title, onBack, onHome, trailing }: NavBarProps): ReactElement | null {
  if (hasNativeNavBar) return null;
  return (
    <View role="banner" className={styles.bar}>
      <View className={styles.side}>
        {onBack && <IconButton icon="chevron-left" size={24} label="返回" onPress={onBack} />}
        {onHome && <IconButton icon="home" size={22} label="回到首页" onPress={onHome} />}
      </View>
      <Text heading={1} className={styles.title}>
        {title}
      </Text>
      <View className={styles.trailing}>{trailing}</View>
    </View>
  );
}
