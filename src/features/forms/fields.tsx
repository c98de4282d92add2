import { type ReactElement, type ReactNode, useState } from 'react';
import { DayInput } from '@app/platform/day-input';
import { Pressable, Text, View } from '@app/platform/elements';
import { Cell } from '@app/ui/cell';
import { Chips } from '@app/ui/chips';
import { classNames } from '@app/ui/class-names';
import { Field } from '@app/ui/field';
import { Icon } from '@app/ui/icon';
import type { Option } from '@app/ui/option';
import { Sheet } from '@app/ui/sheet';
import { TextBox } from '@app/ui/text-box';
import styles from './forms.module.scss';
import type { Binding } from './use-form';

export interface Labelled {
  label: string;
  error?: string;
}

/** Any control, set out like a `Field`. */
export function FieldFrame({
  label,
  error,
  children,
}: Labelled & { children: ReactNode }): ReactElement {
  return (
    <View>
      <View decorative className={styles.label}>
        {label}
      </View>
      {children}
      <View role={error ? 'alert' : undefined} className={styles.error}>
        {error}
      </View>
    </View>
  );
}

export function FieldPair({ children }: { children: ReactNode }): ReactElement {
  return <View className={styles.pair}>{children}</View>;
}

interface OpeningFieldProps extends Labelled {
  shown: string | undefined;
  placeholder?: string;
  onPress: () => void;
}

/** A field whose value is chosen elsewhere. */
export function OpeningField({
  label,
  error,
  shown,
  placeholder = `请选择${label}`,
  onPress,
}: OpeningFieldProps): ReactElement {
  return (
    <FieldFrame label={label} error={error}>
      <Pressable
        block
        label={`${label}：${shown || placeholder}`}
        className={classNames(styles.row, error && styles.invalid)}
        onPress={onPress}
      >
        <Text className={classNames(styles.value, !shown && styles.placeholder)}>
          {shown || placeholder}
        </Text>
        <Icon name="chevron-right" size={16} className={styles.placeholder} />
      </Pressable>
    </FieldFrame>
  );
}

interface ChoiceProps<Value> extends Labelled, Binding<Value> {
  options: readonly Option<Value>[];
}

interface ChoiceSheetProps<Value> extends Omit<ChoiceProps<Value>, 'error'> {
  onClose: () => void;
}

export function ChoiceSheet<Value>({
  label,
  options,
  value,
  onChange,
  onClose,
}: ChoiceSheetProps<Value>): ReactElement {
  function choose(chosen: Value): void {
    onClose();
    onChange(chosen);
  }

  return (
    <Sheet open title={label} onClose={onClose}>
      {options.map((option) => (
        <Cell
          key={String(option.value)}
          title={option.label}
          trailing={option.value === value ? <Icon name="check" label="已选" /> : <View />}
          onPress={() => choose(option.value)}
        />
      ))}
    </Sheet>
  );
}

/** One of many, in a sheet. */
export function ChoiceField<Value>({ error, ...choice }: ChoiceProps<Value>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const shown = choice.options.find(({ value }) => value === choice.value)?.label;
  return (
    <>
      <OpeningField
        label={choice.label}
        error={error}
        shown={shown}
        onPress={() => setOpen(true)}
      />
      {isOpen && <ChoiceSheet {...choice} onClose={() => setOpen(false)} />}
    </>
  );
}

/** One of a few, all in view. */
export function ChipsField<Value>({ error, ...chips }: ChoiceProps<Value>): ReactElement {
  return (
    <FieldFrame label={chips.label} error={error}>
      <Chips wrap className={styles.block} {...chips} />
    </FieldFrame>
  );
}

export function DayField({
  error,
  ...input
}: Labelled & Binding<string> & { earliest: string; latest: string }): ReactElement {
  return (
    <FieldFrame label={input.label} error={error}>
      <DayInput className={styles.day} {...input} />
    </FieldFrame>
  );
}

/** A whole number. Zero stands for none. */
export function NumberField({
  value,
  onChange,
  ...field
}: Labelled & Binding<number> & { placeholder?: string }): ReactElement {
  const change = (typed: string): void => onChange(Number(typed.replace(/\D/g, '')));
  return (
    <Field
      kind="digits"
      maxLength={7}
      value={value ? String(value) : ''}
      onChange={change}
      {...field}
    />
  );
}

export function EssayField(
  box: Labelled & Binding<string> & { placeholder?: string; maxLength: number },
): ReactElement {
  return (
    <View>
      <View decorative className={styles.label}>
        {box.label}
      </View>
      <View className={styles.block}>
        <TextBox {...box} />
      </View>
    </View>
  );
}
