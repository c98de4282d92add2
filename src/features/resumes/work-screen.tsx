import type { ReactElement } from 'react';
import { EssayField } from '@app/features/forms/fields';
import { Field } from '@app/ui/field';
import type { Work } from '@contract/resume-parts';
import { PartEditor } from './part-editor';
import { BLANK_SPAN, LIMITS, SpanFields } from './shared-fields';

const CALLS = {
  create: 'POST /api/consumer-uc/Talent/CreateJobExperience',
  update: 'POST /api/consumer-uc/Talent/UpdateJobExperience',
  remove: 'DELETE /api/consumer-uc/Talent/DeleteJobExperience',
} as const;

const BLANK: Work = { company: '', title: '', ...BLANK_SPAN, description: '' };

export function WorkScreen({ id }: { id?: string }): ReactElement {
  return (
    <PartEditor id={id} blank={BLANK} calls={CALLS} entriesOf={({ works }) => works}>
      {(form) => (
        <>
          <Field label="单位名称" placeholder="实习也算" maxLength={50} {...form.bind('company')} />
          <Field label="职位" placeholder="如出纳" maxLength={30} {...form.bind('title')} />
          <SpanFields form={form} />
          <EssayField
            label="工作内容"
            placeholder="负责什么，做成了什么"
            maxLength={LIMITS.description}
            {...form.bind('description')}
          />
        </>
      )}
    </PartEditor>
  );
}
