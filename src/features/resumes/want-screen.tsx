import type { ReactElement } from 'react';
import { PartEditor } from './part-editor';
import { BLANK_WANT, WantFields } from './shared-fields';

const CALLS = {
  create: 'POST /api/consumer-uc/Talent/CreateJobWant',
  update: 'POST /api/consumer-uc/Talent/UpdateJobWant',
  remove: 'DELETE /api/consumer-uc/Talent/DeleteJobWant',
} as const;

export function WantScreen({ id }: { id?: string }): ReactElement {
  return (
    <PartEditor id={id} blank={BLANK_WANT} calls={CALLS} entriesOf={({ wants }) => wants}>
      {(form) => <WantFields form={form} />}
    </PartEditor>
  );
}
