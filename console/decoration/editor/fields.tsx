import { Form, Input, Radio, Switch } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { Jump } from '@contract/links';
import { ImageInput } from '../../files/image-input';
import { JumpInput } from '../jump-input';
import type { Part } from './part';
import { problemAt, useProblems } from './problems';

export interface FieldProps<Value> {
  part: Part<Value>;
  label: string;
  hint?: string;
}

interface BoundInput<Value> {
  id: string;
  value: Value;
  onChange(value: Value): void;
}

/** Binds an input to a part of the draft, and shows that part's problem beneath it. */
export function Field<Value>({
  part,
  label,
  hint,
  children,
}: FieldProps<Value> & { children(input: BoundInput<Value>): ReactNode }): ReactElement {
  const id = useId();
  const problem = problemAt(useProblems(), part.path);
  return (
    <Form.Item
      label={label}
      htmlFor={id}
      extra={hint}
      help={problem}
      validateStatus={problem ? 'error' : ''}
      style={{ marginBottom: 16 }}
    >
      {children({ id, value: part.value, onChange: (value) => part.update(() => value) })}
    </Form.Item>
  );
}

/** `rule` is the field's schema, whose limit the input counts towards. */
export function TextField({
  rule,
  ...field
}: FieldProps<string> & { rule: { maxLength: number | null } }): ReactElement {
  return (
    <Field {...field}>
      {({ onChange, ...input }) => (
        <Input
          {...input}
          showCount
          maxLength={rule.maxLength ?? undefined}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function SwitchField(field: FieldProps<boolean>): ReactElement {
  return <Field {...field}>{(input) => <Switch {...input} />}</Field>;
}

export function ChoiceField<Value extends string | number>({
  choices,
  ...field
}: FieldProps<Value> & { choices: [NoInfer<Value>, string][] }): ReactElement {
  return (
    <Field {...field}>
      {({ onChange, ...input }) => (
        <Radio.Group
          {...input}
          aria-label={field.label}
          optionType="button"
          options={choices.map(([value, label]) => ({ value, label }))}
          onChange={({ target }) => onChange(target.value as Value)}
        />
      )}
    </Field>
  );
}

export function ImageField({
  ratio,
  ...field
}: FieldProps<string | null> & { ratio?: number }): ReactElement {
  return <Field {...field}>{(input) => <ImageInput {...input} ratio={ratio} />}</Field>;
}

export function JumpField({
  noneLabel,
  ...field
}: FieldProps<Jump | null> & { noneLabel?: string }): ReactElement {
  return <Field {...field}>{(input) => <JumpInput {...input} noneLabel={noneLabel} />}</Field>;
}
