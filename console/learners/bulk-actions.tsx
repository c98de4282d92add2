import { DownOutlined } from '@ant-design/icons';
import { App, Button, Dropdown } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { MAX_BULK_SIZE } from '@contract/bulk';
import { learnerFilterSchema, type Learner } from '@contract/learners';
import { useApiQuery } from '../lib/queries';
import { useSession } from '../lib/session';
import { useListState } from '../ui/list-state';
import { BULK_CHANGES, type BulkChange } from './bulk-changes';
import { BulkDrawer } from './bulk-drawer';

const NAMES_SHOWN = 3;

export function usePermittedChanges(): BulkChange[] {
  const { permissions } = useSession();
  return BULK_CHANGES.filter(({ permission }) => permissions.includes(permission));
}

interface SelectionActionsProps {
  learners: Learner[];
  onDone: () => void;
}

export function SelectionActions({ learners, onDone }: SelectionActionsProps): ReactElement {
  const changes = usePermittedChanges();
  const [chosen, setChosen] = useState<BulkChange>();
  const names = learners.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const others = learners.length > NAMES_SHOWN ? ` 等 ${learners.length} 人` : '';

  return (
    <>
      {changes.map((change) => (
        <Button key={change.title} danger={change.isDestructive} onClick={() => setChosen(change)}>
          {change.title}
        </Button>
      ))}
      {chosen && (
        <BulkDrawer
          change={chosen}
          audience={{ of: 'selection', userIds: learners.map(({ id }) => id) }}
          whom={names.join('、') + others}
          onDone={onDone}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}

/** Acts on everyone whom the list's filters match, on whichever page. */
export function EveryMatchActions(): ReactNode {
  const { message } = App.useApp();
  const changes = usePermittedChanges();
  const [chosen, setChosen] = useState<BulkChange>();
  const [listState] = useListState(true);
  const { data: filter } = learnerFilterSchema.safeParse(listState);
  const matches = useApiQuery(
    'GET /api/admin/learners',
    { query: { ...filter, PageSize: 1 } },
    { enabled: filter !== undefined, keepsPrevious: true },
  );
  if (!filter || !matches.data) return null;

  const count = matches.data.total;
  const whom = `${Object.keys(filter).length > 0 ? '筛选出的' : '全部'} ${count} 人`;
  function choose(change: BulkChange): void {
    if (count <= MAX_BULK_SIZE) setChosen(change);
    else void message.warning(`一次最多处理 ${MAX_BULK_SIZE} 名学员，请先缩小筛选范围`);
  }
  const items = changes.map((change) => ({
    key: change.title,
    label: change.title,
    danger: change.isDestructive,
    onClick: () => choose(change),
  }));

  return (
    <>
      <Dropdown trigger={['click']} menu={{ items }} disabled={count === 0}>
        <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
          {`处理${whom}`}
        </Button>
      </Dropdown>
      {chosen && (
        <BulkDrawer
          change={chosen}
          audience={{ of: 'filter', filter, count }}
          whom={whom}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
