import type { ReactElement } from 'react';
import { DictionaryField } from '@app/features/forms/dictionary-field';
import { MonthField } from '@app/features/forms/month-field';
import { PhotoField } from '@app/features/forms/photo-field';
import { Field } from '@app/ui/field';
import type { Qualification } from '@contract/resume-parts';
import { PartEditor } from './part-editor';

const CALLS = {
  create: 'POST /api/consumer-uc/Talent/CreateCertificate',
  update: 'POST /api/consumer-uc/Talent/UpdateCertificate',
  remove: 'DELETE /api/consumer-uc/Talent/DeleteCertificate',
} as const;

const BLANK: Qualification = { type: '', name: '', obtainedMonth: '', photoId: null };

export function QualificationScreen({ id }: { id?: string }): ReactElement {
  return (
    <PartEditor<Qualification>
      id={id}
      blank={BLANK}
      calls={CALLS}
      entriesOf={({ qualifications }) => qualifications}
    >
      {(form, { photoUrls }) => (
        <>
          <DictionaryField label="证书类别" code="CertificateType" {...form.bind('type')} />
          <Field
            label="证书名称"
            placeholder="如初级会计师"
            maxLength={50}
            {...form.bind('name')}
          />
          <MonthField label="取得时间" {...form.bind('obtainedMonth')} />
          <PhotoField
            label="照片（选填，请遮住身份证号）"
            privateUrls={photoUrls}
            {...form.bind('photoId')}
          />
        </>
      )}
    </PartEditor>
  );
}
