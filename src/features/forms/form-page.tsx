import type { ReactElement, ReactNode } from 'react';
import { Card } from '@app/ui/card';
import { NoticeBar } from '@app/ui/notice-bar';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import type { Form } from './use-form';

interface FormPageProps {
  form: Pick<Form<object>, 'isBusy' | 'isRestored' | 'discard'>;
  submitText?: string;
  onSubmit: () => void;
  above?: ReactNode;
  below?: ReactNode;
  children: ReactNode;
}

export function FormPage({
  form,
  submitText = '保存',
  onSubmit,
  above,
  below,
  children,
}: FormPageProps): ReactElement {
  return (
    <>
      {form.isRestored && (
        <NoticeBar icon="note" action={{ text: '清除', onPress: () => form.discard() }}>
          已恢复上次没保存的内容
        </NoticeBar>
      )}
      <Stack inset>
        {above}
        <Card>{children}</Card>
        {below}
      </Stack>
      <SubmitBar loading={form.isBusy} onPress={onSubmit}>
        {submitText}
      </SubmitBar>
    </>
  );
}
