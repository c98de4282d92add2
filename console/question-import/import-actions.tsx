import { Tag } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { IMPORT_STATES, type ImportState, type QuestionImport } from '@contract/question-import';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';

const STATE_COLORS: Record<ImportState, string> = {
  reading: 'processing',
  review: 'warning',
  saving: 'processing',
  saved: 'success',
  undone: 'default',
};

export function StateTag({ state }: { state: ImportState }): ReactElement {
  return <Tag color={STATE_COLORS[state]}>{IMPORT_STATES[state]}</Tag>;
}

export function describeOutcome({ state, savedCount, keptCount }: QuestionImport): string {
  if (state === 'saved') return savedCount > 0 ? `新增 ${savedCount} 道题` : '没有新增题目';
  if (state !== 'undone') return '';
  if (keptCount === 0) return '导入的题目已全部移除';
  return `有 ${keptCount} 道题没有删除：修改过的、之后导入的文件里也有的保留，被试卷或练习用过的已停用`;
}

interface ActionProps {
  record: QuestionImport;
  isInRow?: boolean;
}

const IN_ROW = { type: 'link', size: 'small' } as const;

export function UndoButton({ record, isInRow }: ActionProps): ReactElement {
  const undo = useApiMutation('POST /api/admin/question-imports/{id}/undo', { done: '已撤销' });
  return (
    <ConfirmButton
      {...(isInRow && IN_ROW)}
      danger
      question={`撤销“${record.fileName}”的导入？`}
      consequence={`这次新增的 ${record.savedCount} 道题将从题库删除。导入后修改过的、之后导入的文件里也有的会保留，被试卷或练习用过的会停用。`}
      onConfirm={() => undo.mutateAsync({ params: { id: record.id } })}
    >
      撤销导入
    </ConfirmButton>
  );
}

export function DiscardButton({ record }: ActionProps): ReactElement {
  const discard = useApiMutation('DELETE /api/admin/question-imports/{id}');
  const navigate = useNavigate();
  async function leaveAndDiscard(): Promise<void> {
    // Leaves first, or the page would ask again for the import that is gone.
    await navigate('/question-imports');
    await discard.mutateAsync({ params: { id: record.id } });
  }
  return (
    <ConfirmButton
      question={`放弃导入“${record.fileName}”？`}
      consequence="核对时做的修改会丢失，题库不受影响。"
      onConfirm={leaveAndDiscard}
    >
      放弃导入
    </ConfirmButton>
  );
}
