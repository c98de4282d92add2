import { Alert, Button, Card, Col, Flex, Row, Tag, theme, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { QUESTION_TYPES, type QuestionContent } from '@contract/question-content';
import type { Decision, Draft, DraftStatus } from '@contract/question-import';
import { useApiMutation } from '../lib/queries';
import { QuestionHtml } from '../questions/question-html';
import { QuestionView } from '../questions/question-view';
import { DrawerButton } from '../ui/drawer-button';
import { DraftEditor, NewDraft } from './draft-editor';
import { QuickKey } from './quick-key';

const STATUSES: Record<DraftStatus, { label: string; color: string; decisions: Decision[] }> = {
  conflict: { label: '答案冲突', color: 'error', decisions: ['keepDuplicate', 'leaveOut'] },
  fault: { label: '需要修改', color: 'error', decisions: ['leaveOut'] },
  doubt: { label: '有疑问', color: 'warning', decisions: ['confirm', 'leaveOut'] },
  ready: { label: '可以导入', color: 'success', decisions: ['leaveOut'] },
  duplicate: { label: '重复跳过', color: 'default', decisions: ['keepDuplicate'] },
  leftOut: { label: '不导入', color: 'default', decisions: ['include'] },
};

const DECISIONS: Record<Decision, string> = {
  confirm: '确认无误',
  leaveOut: '不导入',
  include: '恢复',
  keepDuplicate: '仍然导入',
};

function Remarks({ draft }: { draft: Draft }): ReactElement {
  const { status, faults, doubts, duplicateNote } = draft;
  const isSkipped = status === 'duplicate' || status === 'leftOut';
  return (
    <>
      {duplicateNote && (
        <Alert showIcon type={status === 'conflict' ? 'error' : 'info'} title={duplicateNote} />
      )}
      {!isSkipped && faults.length > 0 && <Alert showIcon type="error" title={faults.join('；')} />}
      {!isSkipped &&
        doubts.map((doubt, index) => <Alert key={index} showIcon type="warning" title={doubt} />)}
    </>
  );
}

function Source({ html }: { html: string }): ReactElement {
  const { token } = theme.useToken();
  const style = { padding: 12, background: token.colorFillQuaternary, borderRadius: 6 };
  return (
    <Flex vertical gap={8} style={{ ...style, height: '100%', overflowX: 'auto' }}>
      <Typography.Text type="secondary">
        {html ? '原文' : '核对时补上的题，没有原文'}
      </Typography.Text>
      <QuestionHtml html={html} />
    </Flex>
  );
}

export function DraftCard({ importId, draft }: { importId: string; draft: Draft }): ReactElement {
  /** The draft as it was when editing began, so that another person's change is a conflict. */
  const [editing, setEditing] = useState<Draft>();
  const decide = useApiMutation('POST /api/admin/question-imports/{id}/decisions');
  const edit = useApiMutation('PUT /api/admin/question-imports/{id}/drafts/{draftId}', {
    done: `已修改：${draft.where}`,
  });
  const { label, color, decisions } = STATUSES[draft.status];
  const params = { id: importId, draftId: draft.id };
  const save = (content: QuestionContent): Promise<unknown> =>
    edit.mutateAsync({ params, body: { content, version: (editing ?? draft).version } });

  const actions = (
    <Flex>
      {decisions.map((decision) => (
        <Button
          key={decision}
          type="link"
          size="small"
          disabled={decide.isPending}
          onClick={({ detail }) =>
            detail < 2 &&
            decide.mutate({ params, body: { decision, target: { draftId: draft.id } } })
          }
        >
          {DECISIONS[decision]}
        </Button>
      ))}
      <Button type="link" size="small" onClick={() => setEditing(draft)}>
        修改
      </Button>
      <DrawerButton
        type="link"
        size="small"
        drawer={(onClose) => <NewDraft importId={importId} afterId={draft.id} onClose={onClose} />}
      >
        在后面补题
      </DrawerButton>
    </Flex>
  );

  return (
    <Card
      size="small"
      role="article"
      aria-label={draft.where}
      title={
        <>
          <Tag color={color}>{label}</Tag> {draft.where} · {QUESTION_TYPES[draft.content.type]}
        </>
      }
      extra={!editing && actions}
    >
      <Row gutter={[16, 12]}>
        <Col xs={24} lg={10}>
          <Source html={draft.sourceHtml} />
        </Col>
        <Col xs={24} lg={14}>
          <Flex vertical gap={12}>
            <Remarks draft={draft} />
            {editing ? (
              <DraftEditor
                initial={editing.content}
                onSave={save}
                onClose={() => setEditing(undefined)}
              />
            ) : (
              <>
                <QuestionView question={draft.content} />
                <QuickKey
                  key={draft.version}
                  content={draft.content}
                  disabled={edit.isPending}
                  onChange={(content) =>
                    edit.mutate({ params, body: { content, version: draft.version } })
                  }
                />
              </>
            )}
          </Flex>
        </Col>
      </Row>
    </Card>
  );
}
