import { Pressable, ScrollView, View } from '@app/platform/elements';
import { useElementId } from '@app/platform/elements/use-element-id';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import type { Option } from './option';
import styles from './tabs.module.scss';

const MOST_TABS_THAT_FIT = 4;

interface TabsProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  sticky?: boolean;
  /** Starts at the left and scrolls, instead of sharing the width. Long rows do by default. */
  scrollable?: boolean;
  className?: string;
}

export function Tabs<Value>({
  label,
  options,
  value,
  onChange,
  sticky,
  scrollable = options.length > MOST_TABS_THAT_FIT,
  className,
}: TabsProps<Value>): ReactElement {
  const id = useElementId();
  const selectedIndex = options.findIndex((option) => option.value === value);
  const list = (
    <View role="tablist" label={label} className={scrollable ? styles.scrolling : styles.even}>
      {options.map((option, index) => (
        <Pressable
          key={String(option.value)}
          id={`${id}-${index}`}
          role="tab"
          selected={index === selectedIndex}
          className={classNames(styles.tab, index === selectedIndex && styles.selected)}
          onPress={() => onChange(option.value)}
        >
          {option.label}
        </Pressable>
      ))}
    </View>
  );

  return (
    <View className={classNames(styles.tabs, sticky && styles.sticky, className)}>
      {scrollable ? (
        <ScrollView direction="horizontal" scrollToId={`${id}-${selectedIndex}`}>
          {list}
        </ScrollView>
      ) : (
        list
      )}
    </View>
  );
}
