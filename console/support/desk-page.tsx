import { Button, Empty, Flex, Select, Typography } from 'antd';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { SupportThread } from '@contract/support';
import { api } from '../lib/api';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DrawerButton } from '../ui/drawer-button';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import styles from './desk.module.css';
import { LearnerPanel } from './learner-panel';
import { ReplyBox } from './reply-box';
import { SettingsDrawer } from './settings-drawer';
import { ThreadList } from './thread-list';
import { ThreadMessages } from './thread-messages';
import { useDeskLink } from './use-desk-link';

function ThreadHeader({ thread }: { thread: SupportThread }): ReactElement {
  const { id, name, assigneeId, isOpen, lastSequence: sequence, unreadCount } = thread;
  const agents = useApiQuery('GET /api/admin/support/agents').data;
  const assign = useApiMutation('PUT /api/admin/support/threads/{id}/assignee', { done: '已转交' });
  const close = useApiMutation('POST /api/admin/support/threads/{id}/close', { done: '已结束' });

  useEffect(() => {
    if (unreadCount === 0) return;
    // If this fails, the thread only stays marked as unread.
    api('POST /api/admin/support/threads/{id}/read', { params: { id }, body: { sequence } }).catch(
      () => undefined,
    );
  }, [id, sequence, unreadCount]);

  return (
    <Flex align="center" gap={8} className={styles.padded}>
      <Typography.Text strong ellipsis style={{ flex: 1 }}>
        {name}
      </Typography.Text>
      <Select
        allowClear
        aria-label="接待人"
        placeholder="接待人"
        style={{ width: 140 }}
        options={agents?.map((agent) => ({ value: agent.id, label: agent.name }))}
        value={assigneeId}
        onChange={(chosen?: string) =>
          assign.mutate({ params: { id }, body: { assigneeId: chosen ?? null } })
        }
      />
      <Button
        disabled={!isOpen}
        loading={close.isPending}
        onClick={() => close.mutate({ params: { id }, body: { sequence } })}
      >
        {isOpen ? '结束会话' : '已结束'}
      </Button>
    </Flex>
  );
}

function Thread({ id }: { id: string }): ReactElement {
  const thread = useApiQuery('GET /api/admin/support/threads/{id}', { params: { id } });
  return (
    <QueryView query={thread}>
      {(found) => (
        <>
          <section aria-label="对话" className={styles.column}>
            <ThreadHeader thread={found} />
            <ThreadMessages id={id} />
            <ReplyBox id={id} />
          </section>
          <aside aria-label="学员档案" className={styles.column}>
            <div className={`${styles.scrolling} ${styles.padded}`}>
              <LearnerPanel userId={found.userId} />
            </div>
          </aside>
        </>
      )}
    </QueryView>
  );
}

export function DeskPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const chosenId = search.get('thread');
  useDeskLink();
  return (
    <PageFrame
      title="客服工作台"
      description="新消息会自动出现。回复一段没人接待的会话，它就归你。"
      actions={
        <DrawerButton drawer={(onClose) => <SettingsDrawer onClose={onClose} />}>
          客服设置
        </DrawerButton>
      }
    >
      <div className={styles.desk}>
        <ThreadList
          chosenId={chosenId}
          onChoose={(thread) => setSearch({ thread }, { replace: true })}
        />
        {chosenId ? (
          <Thread key={chosenId} id={chosenId} />
        ) : (
          <Flex justify="center" className={styles.column} style={{ gridColumn: '2 / -1' }}>
            <Empty description="从列表里选一段会话" />
          </Flex>
        )}
      </div>
    </PageFrame>
  );
}
