import { PlusOutlined } from '@ant-design/icons';
import { Button, Tag } from 'antd';
import type { ReactElement } from 'react';
import { WORD_ACTIONS, type ListedWord } from '@contract/moderation';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { AddWordsDrawer } from './add-words-drawer';

const COLUMNS: Column<ListedWord>[] = [
  { title: '词语', value: ({ word }) => word },
  {
    title: '处理方式',
    value: ({ action }) => WORD_ACTIONS[action],
    render: ({ action }) => (
      <Tag color={action === 'reject' ? 'red' : 'warning'}>{WORD_ACTIONS[action]}</Tag>
    ),
  },
  { title: '添加时间', value: ({ createdAt }) => formatTime(createdAt) },
];

const ACTION_OPTIONS = optionsOf(WORD_ACTIONS);

function SwitchActionButton({ word }: { word: ListedWord }): ReactElement {
  const change = useApiMutation('PUT /api/admin/moderation/words/{id}', { done: '已修改' });
  const action = word.action === 'reject' ? 'review' : 'reject';
  return (
    <Button
      {...IN_ROW}
      disabled={change.isPending}
      onClick={() => change.mutate({ params: { id: word.id }, body: { action } })}
    >
      {`改为${WORD_ACTIONS[action]}`}
    </Button>
  );
}

export function WordsPage(): ReactElement {
  const removal = useApiMutation('POST /api/admin/moderation/words/delete', { done: '已删除' });
  const remove = (words: ListedWord[]): Promise<unknown> =>
    removal.mutateAsync({ body: { ids: words.map(({ id }) => id) } });

  return (
    <PageFrame
      title="敏感词"
      description="检查学员此后发布的文字。大小写、全角半角，以及夹在中间的空格和符号都不影响匹配。"
      actions={
        <DrawerButton
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          drawer={(onClose) => <AddWordsDrawer onClose={onClose} />}
        >
          添加敏感词
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/moderation/words"
        name="敏感词"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[
          { name: 'keyword', label: '搜索词语', kind: 'search' },
          { name: 'action', label: '处理方式', kind: 'select', options: ACTION_OPTIONS },
        ]}
        rowActions={(word) => (
          <>
            <SwitchActionButton word={word} />
            <ConfirmButton
              {...IN_ROW}
              danger
              question={`删除“${word.word}”？`}
              onConfirm={() => remove([word])}
            >
              删除
            </ConfirmButton>
          </>
        )}
        bulkActions={(words, clearSelection) => (
          <ConfirmButton
            danger
            question={`删除所选的 ${words.length} 个词？`}
            onConfirm={() => remove(words).then(clearSelection)}
          >
            删除
          </ConfirmButton>
        )}
      />
    </PageFrame>
  );
}
