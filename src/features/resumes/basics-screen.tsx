import type { ReactElement } from 'react';
import { FormPage } from '@app/features/forms/form-page';
import { PhotoField } from '@app/features/forms/photo-field';
import { useForm } from '@app/features/forms/use-form';
import { backTo } from '@app/lib/back-to';
import { useApiMutation } from '@app/lib/queries';
import { Field } from '@app/ui/field';
import type { OwnResume } from '@contract/resumes';
import { SAVING, WithResume } from './own-resume';
import { EssentialFields, type Essentials } from './shared-fields';

function BasicsForm({ resume }: { resume: OwnResume }): ReactElement {
  const { name, sex, birthday, phone, city, education, experience, email, photoId } = resume;
  const essentials: Essentials = { name, sex, birthday, phone, city, education, experience };
  const form = useForm('resume-basics', { ...essentials, email, photoId });
  const save = useApiMutation('POST /api/consumer-uc/Talent/UpdateTalent', SAVING);
  return (
    <FormPage
      form={form}
      onSubmit={() =>
        form.submit(
          (body) => save.mutateAsync({ body }),
          () => backTo('resume'),
        )
      }
    >
      <EssentialFields form={form} />
      <Field label="邮箱（选填）" maxLength={100} {...form.bind('email')} />
      <PhotoField label="照片（选填）" privateUrls={resume.photoUrls} {...form.bind('photoId')} />
    </FormPage>
  );
}

export function BasicsScreen(): ReactElement {
  return <WithResume>{(resume) => <BasicsForm resume={resume} />}</WithResume>;
}
