import { type ReactElement, type ReactNode, useState } from 'react';
import { FormPage } from '@app/features/forms/form-page';
import { type Form, useForm } from '@app/features/forms/use-form';
import { callApi } from '@app/lib/api';
import { backTo } from '@app/lib/back-to';
import { newRequestKey } from '@app/lib/draft';
import { invalidateCalls } from '@app/lib/query-client';
import { confirm } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import type { Call } from '@contract/index';
import type { OwnResume } from '@contract/resumes';
import { SAVING, WithResume } from './own-resume';

interface PartEditorProps<Fields> {
  /** None adds an entry. */
  id: string | undefined;
  blank: Fields;
  entriesOf: (resume: OwnResume) => (Fields & { id: string })[];
  calls: Record<'create' | 'update' | 'remove', Call>;
  children: (form: Form<Fields>, resume: OwnResume) => ReactNode;
}

async function leave(): Promise<void> {
  await backTo('resume');
  await invalidateCalls(...SAVING.invalidates);
}

function PartForm<Fields extends object>(
  props: PartEditorProps<Fields> & { resume: OwnResume; saved: Fields },
): ReactElement {
  const { id, calls, resume, saved, children } = props;
  const form = useForm(`${calls.update}:${id ?? 'new'}`, saved);
  const [idempotencyKey] = useState(newRequestKey);
  const save = (body: Fields): Promise<unknown> =>
    callApi(id ? calls.update : calls.create, { body }, { idempotencyKey });

  async function askToRemove(): Promise<void> {
    if (await confirm({ content: '从简历上删除这一条？', confirmText: '删除', danger: true })) {
      form.submit(() => callApi(calls.remove, { query: { id } }), leave);
    }
  }

  const removal = id && (
    <Button block variant="text" onPress={() => void askToRemove()}>
      删除这一条
    </Button>
  );
  return (
    <FormPage form={form} below={removal} onSubmit={() => form.submit(save, leave)}>
      {children(form, resume)}
    </FormPage>
  );
}

/** Adds, changes or deletes one entry of a resume, around that part's own fields. */
export function PartEditor<Fields extends object>(props: PartEditorProps<Fields>): ReactElement {
  const { id, blank, entriesOf } = props;
  const back = { text: '回到简历', onPress: () => void backTo('resume') };
  return (
    <WithResume>
      {(resume) => {
        const saved = id ? entriesOf(resume).find((entry) => entry.id === id) : blank;
        if (!saved) return <EmptyState icon="note" title="这一条已被删除" action={back} />;
        return <PartForm {...props} resume={resume} saved={saved} />;
      }}
    </WithResume>
  );
}
