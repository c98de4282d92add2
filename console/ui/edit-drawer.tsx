import { Button, Drawer, Flex, Form } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { z } from 'zod';
import { useConfirmDiscard } from './unsaved-changes';
import { useEditForm, type EditFormOptions } from './use-edit-form';

interface EditDrawerProps<Schema extends z.ZodType, Result> extends EditFormOptions<
  Schema,
  Result
> {
  title: string;
  saveText?: string;
  width?: number;
  /** Also called after a successful save. */
  onClose(): void;
  children: ReactNode;
}

/** A short form in a drawer. Render it only while it is open, so that each opening starts afresh. */
export function EditDrawer<Schema extends z.ZodType, Result>(
  props: EditDrawerProps<Schema, Result>,
): ReactElement {
  const { title, saveText = '保存', width = 480, onClose, children, ...options } = props;
  const formName = useId();
  const confirmDiscard = useConfirmDiscard();
  const { formProps, isUnsaved, isSaving, failure } = useEditForm({
    ...options,
    onSaved(result) {
      onClose();
      options.onSaved?.(result);
    },
  });
  const close = (): void => confirmDiscard(isUnsaved, onClose);

  const footer = (
    <Flex vertical gap={12}>
      {failure}
      <Flex justify="flex-end" gap={8}>
        <Button onClick={close}>取消</Button>
        <Button type="primary" htmlType="submit" form={formName} loading={isSaving}>
          {saveText}
        </Button>
      </Flex>
    </Flex>
  );

  return (
    <Drawer open title={title} size={width} footer={footer} onClose={close}>
      <Form {...formProps} name={formName}>
        {children}
      </Form>
    </Drawer>
  );
}
