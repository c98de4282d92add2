import type { ReactElement } from 'react';
import { formatRelativeTime } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { usePagedQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Tag } from '@app/ui/tag';
import { StateTag, WORK_ORDERS } from './work-order-parts';

export function WorkOrdersScreen(): ReactElement {
  return (
    <>
      <PagedList
        query={usePagedQuery(WORK_ORDERS)}
        className={INSET_STACK}
        keyOf={({ id }) => id}
        renderItem={({ id, text, categoryName, updatedAt, state, isUnread }) => (
          <MediaRow
            title={text}
            details={[`${categoryName} · ${formatRelativeTime(updatedAt)}`]}
            trailing={isUnread ? <Tag tone="error">有新进展</Tag> : <StateTag state={state} />}
            onPress={() => void navigate('workOrder', { id })}
          />
        )}
        empty={
          <EmptyState
            icon="note"
            title="还没有提交过反馈"
            description="遇到问题或有建议，都可以告诉我们"
          />
        }
      />
      <SubmitBar onPress={() => void navigate('feedback')}>提交反馈</SubmitBar>
    </>
  );
}
