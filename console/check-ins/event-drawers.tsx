import { Drawer, Flex, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import {
  eventEditSchema,
  newEventSchema,
  RADIUS_METRES,
  type EventGuest,
  type SiteEvent,
} from '@contract/site-events';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { InstantInput, WholeNumberInput } from '../ui/inputs';
import type { Column } from '../ui/list-types';
import { PointField } from '../ui/point-field';
import { RecordList } from '../ui/record-list';

const GUEST_COLUMNS: Column<EventGuest>[] = [
  { title: '序号', value: ({ number }) => number },
  ...PERSON_COLUMNS,
  { title: '签到时间', value: ({ checkedInAt }) => formatTime(checkedInAt) },
  { title: '距离（米）', align: 'right', value: ({ distanceMetres }) => distanceMetres },
  { title: '邀请人', value: ({ inviterName }) => inviterName },
];

interface EventDrawerProps {
  event: SiteEvent;
  onClose(): void;
}

function EventFields(): ReactElement {
  return (
    <>
      <Form.Item name="title" label="名称" required>
        <Input />
      </Form.Item>
      <Flex wrap style={{ columnGap: 16 }}>
        <Form.Item name="startsAt" label="开始签到" required>
          <InstantInput />
        </Form.Item>
        <Form.Item name="endsAt" label="结束签到" required>
          <InstantInput />
        </Form.Item>
      </Flex>
      <Form.Item name="address" label="地点" required>
        <Input />
      </Form.Item>
      <PointField hint="不填就不检查位置。" />
      <Form.Item
        name="radiusMetres"
        label="签到范围"
        required
        extra="微信小程序给的位置可能偏差几公里。范围设得小时，请让学员扫活动的二维码，在网页里签到。"
      >
        <WholeNumberInput {...RADIUS_METRES} suffix="米" />
      </Form.Item>
      <Form.Item name="description" label="说明">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
    </>
  );
}

export function NewEventDrawer({ onClose }: { onClose(): void }): ReactElement {
  const create = useApiMutation('POST /api/admin/site-events', { done: '已新建', quiet: true });
  return (
    <EditDrawer
      title="新建活动"
      schema={newEventSchema}
      values={{ radiusMetres: 500 }}
      onSave={(body) => create.mutateAsync({ body })}
      onClose={onClose}
    >
      <EventFields />
    </EditDrawer>
  );
}

export function EditEventDrawer({ event, onClose }: EventDrawerProps): ReactElement {
  const save = useApiMutation('PUT /api/admin/site-events/{id}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title="编辑活动"
      schema={eventEditSchema}
      values={event}
      onSave={(body) => save.mutateAsync({ params: { id: event.id }, body })}
      onClose={onClose}
    >
      <EventFields />
    </EditDrawer>
  );
}

export function GuestsDrawer({ event: { id, title }, onClose }: EventDrawerProps): ReactElement {
  return (
    <Drawer open title={title} size={800} onClose={onClose}>
      <RecordList
        call="GET /api/admin/site-events/{id}/guests"
        params={{ id }}
        name="签到记录"
        section={{ title: '签到名单' }}
        columns={GUEST_COLUMNS}
        keyOf={({ userId }) => userId}
        filters={[{ name: 'keyword', label: '姓名或手机号', kind: 'search' }]}
      />
    </Drawer>
  );
}
