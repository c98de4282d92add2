import type { ReactElement } from 'react';
import { DictionaryField } from '@app/features/forms/dictionary-field';
import { Field } from '@app/ui/field';
import type { Schooling } from '@contract/resume-parts';
import { PartEditor } from './part-editor';
import { BLANK_SPAN, SpanFields } from './shared-fields';

const CALLS = {
  create: 'POST /api/consumer-uc/Talent/CreateEducationalExperience',
  update: 'POST /api/consumer-uc/Talent/UpdateEducationalExperience',
  remove: 'DELETE /api/consumer-uc/Talent/DeleteEducationalExperience',
} as const;

const BLANK: Schooling = { school: '', major: '', education: '', ...BLANK_SPAN };
const YEARS_TO_GRADUATION = 5;

export function SchoolingScreen({ id }: { id?: string }): ReactElement {
  return (
    <PartEditor<Schooling>
      id={id}
      blank={BLANK}
      calls={CALLS}
      entriesOf={({ schoolings }) => schoolings}
    >
      {(form) => (
        <>
          <Field label="学校名称" maxLength={50} {...form.bind('school')} />
          <DictionaryField label="学历" code="Education" {...form.bind('education')} />
          <Field label="专业（选填）" maxLength={30} {...form.bind('major')} />
          <SpanFields form={form} yearsAhead={YEARS_TO_GRADUATION} />
        </>
      )}
    </PartEditor>
  );
}
