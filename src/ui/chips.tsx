import { Pressable, ScrollView, Text, View } from '@app/platform/elements';
import type { PressableProps } from '@app/platform/elements/types';
import { useElementId } from '@app/platform/elements/use-element-id';
import type { ReactElement } from 'react';
import styles from './chips.module.scss';
import { classNames } from './class-names';
import type { Option } from './option';

/** Alone it is a word to tap, or a toggle when given `selected`. */
export function Chip({ children, className, ...rest }: PressableProps): ReactElement {
  const chosen = rest.selected || rest.checked;
  return (
    <Pressable className={classNames(styles.chip, chosen && styles.chosen, className)} {...rest}>
      <Text className={styles.caption}>{children}</Text>
    </Pressable>
  );
}

interface ChipsProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  /** Flows onto more lines. Otherwise it is one scrolling line, inset by the page's gutter. */
  wrap?: boolean;
  className?: string;
}

export function Chips<Value>({
  label,
  options,
  value,
  onChange,
  wrap,
  className,
}: ChipsProps<Value>): ReactElement {
  const id = useElementId();
  const chosenIndex = options.findIndex((option) => option.value === value);
  const group = (
    <View role="radiogroup" label={label} className={wrap ? styles.wrapping : styles.line}>
      {options.map((option, index) => (
        <Chip
          key={String(option.value)}
          id={`${id}-${index}`}
          role="radio"
          checked={index === chosenIndex}
          className={styles.member}
          onPress={() => onChange(option.value)}
        >
          {option.label}
        </Chip>
      ))}
    </View>
  );

  if (wrap) return <View className={className}>{group}</View>;
  return (
    <ScrollView direction="horizontal" scrollToId={`${id}-${chosenIndex}`} className={className}>
      {group}
    </ScrollView>
  );
}
