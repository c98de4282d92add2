import { Button, Flex, Form, Typography } from 'antd';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { z } from 'zod';
import styles from './edit-form.module.css';
import { useEditForm, type EditFormOptions } from './use-edit-form';

interface EditFormProps<Schema extends z.ZodType, Result> extends EditFormOptions<Schema, Result> {
  saveText?: string;
  /** More buttons for the save bar. */
  actions?(state: { isUnsaved: boolean }): ReactNode;
  /** For a page that shows elsewhere, as on a tab, that the form has unsaved edits. */
  onUnsavedChange?(isUnsaved: boolean): void;
  /** Cards of `Form.Item`s. */
  children: ReactNode;
}

/** A long form that fills a page, with a save bar that stays in view. */
export function EditForm<Schema extends z.ZodType, Result>(
  props: EditFormProps<Schema, Result>,
): ReactElement {
  const { saveText = '保存', actions, onUnsavedChange, children, ...options } = props;
  const { formProps, isUnsaved, isSaving, failure } = useEditForm(options);
  useEffect(() => onUnsavedChange?.(isUnsaved), [isUnsaved, onUnsavedChange]);

  return (
    <Form {...formProps}>
      <Flex vertical gap={16}>
        {children}
        <Flex vertical gap={12} className={styles.saveBar}>
          {failure}
          <Flex align="center" gap={12}>
            <Button type="primary" htmlType="submit" loading={isSaving}>
              {saveText}
            </Button>
            {actions?.({ isUnsaved })}
            {isUnsaved && <Typography.Text type="secondary">有修改还没保存</Typography.Text>}
          </Flex>
        </Flex>
      </Flex>
    </Form>
  );
}
