import type { ReactElement } from 'react';
import { ChipsField } from '@app/features/forms/fields';
import { Field } from '@app/ui/field';
import type { Skill } from '@contract/resume-parts';
import { PartEditor } from './part-editor';
import { LEVEL_WORDS } from './resume-words';

const CALLS = {
  create: 'POST /api/consumer-uc/Talent/CreateVocationalSkill',
  update: 'POST /api/consumer-uc/Talent/UpdateVocationalSkill',
  remove: 'DELETE /api/consumer-uc/Talent/DeleteVocationalSkill',
} as const;

const BLANK: Skill = { name: '', level: 2 };
const LEVELS = ([1, 2, 3, 4] as const).map((value) => ({ value, label: LEVEL_WORDS[value] }));

export function SkillScreen({ id }: { id?: string }): ReactElement {
  return (
    <PartEditor id={id} blank={BLANK} calls={CALLS} entriesOf={({ skills }) => skills}>
      {(form) => (
        <>
          <Field label="技能名称" placeholder="如 Excel" maxLength={30} {...form.bind('name')} />
          <ChipsField label="熟练程度" options={LEVELS} {...form.bind('level')} />
        </>
      )}
    </PartEditor>
  );
}
