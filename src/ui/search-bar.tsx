import { Pressable, Text, TextInput, View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { classNames } from './class-names';
import { Icon } from './icon';
import { IconButton } from './icon-button';
import styles from './search-bar.module.scss';

interface SearchBarProps {
  value: string;
  onChange: (value: string) => void;
  /** Gets the text without its outer spaces. */
  onSearch: (keyword: string) => void;
  placeholder?: string;
  maxLength?: number;
  autoFocus?: boolean;
  className?: string;
}

export function SearchBar({
  onSearch,
  placeholder = '搜索',
  className,
  ...input
}: SearchBarProps): ReactElement {
  return (
    <View role="search" className={classNames(styles.bar, className)}>
      <Icon name="search" size={16} />
      <TextInput
        kind="search"
        label="搜索"
        autoComplete="off"
        placeholder={placeholder}
        className={styles.input}
        onConfirm={() => onSearch(input.value.trim())}
        {...input}
      />
      {input.value !== '' && (
        <IconButton
          icon="close-circle-filled"
          size={16}
          label="清空"
          className={styles.clear}
          onPress={() => input.onChange('')}
        />
      )}
    </View>
  );
}

interface SearchEntryProps {
  onPress: () => void;
  placeholder?: string;
  className?: string;
}

/** Looks like the search bar, and leads to the page that has one. */
export function SearchEntry({
  onPress,
  placeholder = '搜索',
  className,
}: SearchEntryProps): ReactElement {
  return (
    <Pressable block className={classNames(styles.bar, styles.entry, className)} onPress={onPress}>
      <Icon name="search" size={16} />
      <Text className={styles.placeholder}>{placeholder}</Text>
    </Pressable>
  );
}
