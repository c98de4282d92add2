import { Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { ProviderField, ProviderFields } from '@contract/provider-definition';
import { WholeNumberInput } from '../ui/inputs';

function inputOf({ kind }: ProviderField, isSaved: boolean): ReactElement {
  const placeholder = isSaved ? '已保存，留空表示不修改' : undefined;
  switch (kind) {
    case 'text':
      return <Input autoComplete="off" spellCheck={false} />;
    case 'number':
      return <WholeNumberInput />;
    case 'secret':
      // `new-password` keeps the browser from filling in the person's own password.
      return <Input.Password autoComplete="new-password" placeholder={placeholder} />;
    case 'multiline-secret':
      return (
        <Input.TextArea rows={4} autoComplete="off" spellCheck={false} placeholder={placeholder} />
      );
  }
}

interface ProviderInputsProps {
  fields: ProviderFields;
  /** The fields for which the server already holds a value. */
  filledFields?: string[];
}

export function ProviderInputs({ fields, filledFields = [] }: ProviderInputsProps): ReactNode {
  return Object.entries(fields).map(([name, field]) => (
    <Form.Item
      key={name}
      name={['values', name]}
      label={field.label}
      extra={field.help}
      required={!field.schema.safeParse(undefined).success}
    >
      {inputOf(field, filledFields.includes(name))}
    </Form.Item>
  ));
}
