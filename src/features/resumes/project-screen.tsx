import type { ReactElement } from 'react';
import { EssayField } from '@app/features/forms/fields';
import { Field } from '@app/ui/field';
import type { Project } from '@contract/resume-parts';
import { PartEditor } from './part-editor';
import { BLANK_SPAN, LIMITS, SpanFields } from './shared-fields';

const CALLS = {
  create: 'POST /api/consumer-uc/Talent/CreateProjectExperience',
  update: 'POST /api/consumer-uc/Talent/UpdateProjectExperience',
  remove: 'DELETE /api/consumer-uc/Talent/DeleteProjectExperience',
} as const;

const BLANK: Project = { name: '', role: '', ...BLANK_SPAN, description: '' };

export function ProjectScreen({ id }: { id?: string }): ReactElement {
  return (
    <PartEditor id={id} blank={BLANK} calls={CALLS} entriesOf={({ projects }) => projects}>
      {(form) => (
        <>
          <Field
            label="项目名称"
            placeholder="比赛和课程设计也算"
            maxLength={50}
            {...form.bind('name')}
          />
          <Field label="担任角色" placeholder="如负责人" maxLength={30} {...form.bind('role')} />
          <SpanFields form={form} />
          <EssayField
            label="项目内容"
            placeholder="要解决什么问题，你做了哪部分"
            maxLength={LIMITS.description}
            {...form.bind('description')}
          />
        </>
      )}
    </PartEditor>
  );
}
