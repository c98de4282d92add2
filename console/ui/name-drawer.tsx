import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { z } from 'zod';
import { EditDrawer } from './edit-drawer';
import type { EditFormOptions } from './use-edit-form';

interface NameDrawerProps<Schema extends z.ZodType, Result> extends EditFormOptions<
  Schema,
  Result
> {
  title: string;
  /** The key that holds the name. */
  field: keyof z.input<Schema> & string;
  onClose(): void;
}

/** Adds or renames a record that has nothing else to edit. */
export function NameDrawer<Schema extends z.ZodType, Result>({
  field,
  ...drawer
}: NameDrawerProps<Schema, Result>): ReactElement {
  return (
    <EditDrawer {...drawer} width={400}>
      <Form.Item name={String(field)} label="名称" required>
        <Input autoFocus />
      </Form.Item>
    </EditDrawer>
  );
}
