import { Tag } from 'antd';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router';
import { version } from '@contract/common';
import { QUESTION_STATES, type StaffQuestion } from '@contract/questions-staff';
import { useApiQuery } from '../lib/queries';
import { useSaveQuestion } from '../regrading/use-save-question';
import { DrawerButton } from '../ui/drawer-button';
import { EditForm } from '../ui/edit-form';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { QuestionForm, questionFormSchema } from './question-form';
import { VersionsDrawer } from './versions-drawer';

const editSchema = questionFormSchema.extend({ version });

function QuestionEditor({ question }: { question: StaffQuestion }): ReactElement {
  const { id, state, uses, type, stem, options, answer, explanation, marks, children, ...filed } =
    question;
  // The list hands over its filters, so that going back finds it as it was left.
  const listSearch: unknown = useLocation().state;
  const { save, dialog } = useSaveQuestion(id);

  return (
    <PageFrame
      title="编辑题目"
      description={
        uses.length > 0 && `这道题已用于${uses.join('、')}。改答案会重新判分，保存前可以先看影响。`
      }
      backTo={`/questions${typeof listSearch === 'string' ? listSearch : `?bankId=${filed.bankId}`}`}
      tags={state === 'retired' && <Tag>{QUESTION_STATES.retired}</Tag>}
      actions={
        <DrawerButton drawer={(onClose) => <VersionsDrawer id={id} onClose={onClose} />}>
          历史版本
        </DrawerButton>
      }
    >
      <EditForm
        schema={editSchema}
        values={{
          ...filed,
          content: { type, stem, options, answer, explanation, marks, children },
        }}
        onSave={({ content, ...rest }) => save({ ...content, ...rest })}
      >
        <QuestionForm id={id} />
        {dialog}
      </EditForm>
    </PageFrame>
  );
}

export function QuestionPage(): ReactElement {
  const { id = '' } = useParams();
  const question = useApiQuery('GET /api/admin/questions/{id}', { params: { id } });
  return (
    <QueryView query={question}>
      {(record) => <QuestionEditor key={record.id} question={record} />}
    </QueryView>
  );
}
