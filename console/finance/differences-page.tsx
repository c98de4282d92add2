import { Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import type { Comparisons, DifferenceRow } from '@contract/finance';
import { CHANNELS, DIFFERENCE_KINDS } from '@contract/payment-terms';
import { useApiQuery } from '../lib/queries';
import { useCan } from '../lib/session';
import { QueueTabs } from '../question-actions/queue-tabs';
import { DrawerButton } from '../ui/drawer-button';
import type { Filter } from '../ui/filter-row';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { CompareDrawer } from './compare-drawer';
import { OPEN_COLUMNS, RESOLVED_COLUMNS } from './difference-columns';
import { ResolutionDrawer, RESOLUTIONS, type Resolving } from './resolution-drawer';

const FILTERS: Filter<'keyword' | 'kind' | 'channel'>[] = [
  { kind: 'search', name: 'keyword', label: '单号或订单号' },
  { kind: 'select', name: 'kind', label: '差异类型', options: optionsOf(DIFFERENCE_KINDS) },
  { kind: 'select', name: 'channel', label: '渠道', options: optionsOf(CHANNELS) },
];

/** A failed refund is still owed to the buyer, so a note alone cannot close it. */
const waysFor = ({ kind }: DifferenceRow): Resolving['way'][] =>
  kind === 'refund-failed' ? ['retry', 'repaid'] : ['resolve'];

const describeProgress = (channels: Comparisons['channels']): string =>
  channels
    .map(({ channel, comparedUntil }) =>
      comparedUntil
        ? `${CHANNELS[channel]}已对到 ${comparedUntil}。`
        : `${CHANNELS[channel]}还没有对过账。`,
    )
    .join('');

export function DifferencesPage(): ReactElement {
  const canManage = useCan('finance.manage');
  const comparisons = useApiQuery('GET /api/admin/finance/comparisons').data;
  const channels = comparisons?.channels ?? [];
  const [resolving, setResolving] = useState<Resolving>();

  const actionsFor = (difference: DifferenceRow): ReactElement => (
    <Flex vertical align="start">
      {waysFor(difference).map((way) => (
        <Button
          key={way}
          type="link"
          size="small"
          onClick={() => setResolving({ difference, way })}
        >
          {RESOLUTIONS[way].title}
        </Button>
      ))}
    </Flex>
  );

  return (
    <PageFrame
      title="对账差异"
      description={`每天 10 点后自动与各渠道核对前一天的账，无法自动处理的列在这里。${describeProgress(channels)}`}
      actions={
        canManage &&
        channels.length > 0 && (
          <DrawerButton
            drawer={(onClose) =>
              comparisons && <CompareDrawer {...comparisons} onClose={onClose} />
            }
          >
            立即对账
          </DrawerButton>
        )
      }
    >
      <QueueTabs waiting="待处理" done="已处理">
        {(isResolved) => (
          <RecordList
            key={String(isResolved)}
            call="GET /api/admin/finance/differences"
            name={isResolved ? '已处理的差异' : '待处理的差异'}
            query={{ isResolved }}
            columns={isResolved ? RESOLVED_COLUMNS : OPEN_COLUMNS}
            keyOf={({ id }) => id}
            filters={FILTERS}
            rowActions={canManage && !isResolved ? actionsFor : undefined}
          />
        )}
      </QueueTabs>
      {resolving && <ResolutionDrawer {...resolving} onClose={() => setResolving(undefined)} />}
    </PageFrame>
  );
}
