import { Form, Input, InputNumber } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { ProviderField, ProviderFields } from '@contract/providers';

function inputOf({ kind }: ProviderField, hasSecrets: boolean): ReactElement {
  switch (kind) {
    case 'text':
      return <Input autoComplete="off" spellCheck={false} />;
    case 'number':
      return <InputNumber precision={0} style={{ width: 160 }} />;
    case 'secret':
      // `new-password` keeps the browser from filling in the person's own password.
      return (
        <Input.Password
          autoComplete="new-password"
          placeholder={hasSecrets ? '已保存，留空表示不修改' : undefined}
        />
      );
  }
}

interface ProviderInputsProps {
  fields: ProviderFields;
  /** Whether the server already holds this provider's secrets. */
  hasSecrets?: boolean;
}

export function ProviderInputs({ fields, hasSecrets = false }: ProviderInputsProps): ReactNode {
  return Object.entries(fields).map(([name, field]) => (
    <Form.Item
      key={name}
      name={['values', name]}
      label={field.label}
      extra={field.help}
      required={!field.schema.safeParse(undefined).success}
    >
      {inputOf(field, hasSecrets)}
    </Form.Item>
  ));
}
