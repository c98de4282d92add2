import type { ReactElement } from 'react';
import { EVENT_STATES, type SiteEvent } from '@contract/site-events';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { stateColumn } from '../ui/columns';
import { DeleteButton } from '../ui/delete-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { LinkButton } from '../ui/share-link';
import { EditEventDrawer, GuestsDrawer, NewEventDrawer } from './event-drawers';

const COLUMNS: Column<SiteEvent>[] = [
  { title: '名称', value: ({ title }) => title },
  stateColumn(EVENT_STATES, { upcoming: 'blue', open: 'success' }),
  { title: '开始签到', value: ({ startsAt }) => formatTime(startsAt) },
  { title: '地点', value: ({ address }) => address },
  { title: '已签到', align: 'right', value: ({ guestCount }) => guestCount },
];

function RowActions({ event }: { event: SiteEvent }): ReactElement {
  const { id, title, guestCount } = event;
  const remove = useApiMutation('DELETE /api/admin/site-events/{id}', { done: '已删除' });
  return (
    <>
      <LinkButton {...IN_ROW} title="签到码" route="/pages-index/sign-in/index" id={id} />
      <DrawerButton
        {...IN_ROW}
        drawer={(onClose) => <EditEventDrawer event={event} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      {guestCount > 0 ? (
        <DrawerButton
          {...IN_ROW}
          drawer={(onClose) => <GuestsDrawer event={event} onClose={onClose} />}
        >
          名单
        </DrawerButton>
      ) : (
        <DeleteButton
          name={title}
          consequence="已经发出去的签到码将打不开。"
          onConfirm={() => remove.mutateAsync({ params: { id } })}
        />
      )}
    </>
  );
}

export function EventsPage(): ReactElement {
  return (
    <PageFrame
      title="活动签到"
      description="讲座、开放日等线下活动。来宾在规定的时间和范围内扫码签到。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <NewEventDrawer onClose={onClose} />}>
          新建活动
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/site-events"
        name="活动"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '名称', kind: 'search' }]}
        rowActions={(event) => <RowActions event={event} />}
      />
    </PageFrame>
  );
}
