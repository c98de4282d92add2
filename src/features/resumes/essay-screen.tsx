import type { ReactElement } from 'react';
import { EssayField } from '@app/features/forms/fields';
import { FormPage } from '@app/features/forms/form-page';
import { useForm } from '@app/features/forms/use-form';
import { backTo } from '@app/lib/back-to';
import { usePageTitle } from '@app/lib/page-context';
import { useApiMutation } from '@app/lib/queries';
import type { RESUME_LIMITS } from '@contract/resumes';
import { SAVING, WithResume } from './own-resume';

const MAX_LENGTH: typeof RESUME_LIMITS.essay = 1000;

const ESSAYS = {
  strengths: { label: '个人优势', placeholder: '用两三句话说说你擅长什么，最好带一个例子' },
  remarks: { label: '其他说明', placeholder: '获奖、作品或别的想让企业知道的事' },
};

function EssayForm({ field, text }: { field: keyof typeof ESSAYS; text: string }): ReactElement {
  const form = useForm(`resume-${field}`, { text });
  const save = useApiMutation('POST /api/consumer-uc/Talent/UpdateTalent', SAVING);
  const submit = (): void =>
    form.submit(
      (values) => save.mutateAsync({ body: { [field]: values.text } }),
      () => backTo('resume'),
    );
  usePageTitle(ESSAYS[field].label);
  return (
    <FormPage form={form} onSubmit={submit}>
      <EssayField {...ESSAYS[field]} maxLength={MAX_LENGTH} {...form.bind('text')} />
    </FormPage>
  );
}

export function EssayScreen({ type }: { type?: string }): ReactElement {
  const field = type === 'remarks' ? 'remarks' : 'strengths';
  return <WithResume>{(resume) => <EssayForm field={field} text={resume[field]} />}</WithResume>;
}
