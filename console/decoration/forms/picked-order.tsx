import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { MAX_PAGE_SIZE } from '@contract/common';
import { useApiQuery } from '../../lib/queries';
import { SortableList } from '../../ui/sortable-list';

interface PickedOrderProps {
  productIds: string[];
  onReorder(productIds: string[]): void;
}

/** Puts hand-picked products in the order in which the page shows them. */
export function PickedOrder({ productIds, onReorder }: PickedOrderProps): ReactNode {
  const hasOrder = productIds.length > 1;
  const { data, isFetching } = useApiQuery(
    'GET /api/admin/products/options',
    { query: { ids: productIds.toSorted().join(','), PageSize: MAX_PAGE_SIZE } },
    { enabled: hasOrder, keepsPrevious: true },
  );
  if (!hasOrder) return null;

  const titleOf = (id: string): string =>
    data?.items.find((product) => product.id === id)?.title ??
    (isFetching ? '加载中…' : '（已删除或无权查看）');
  return (
    <div style={{ margin: '8px 0' }}>
      <SortableList
        items={productIds}
        gap={2}
        keyOf={(id) => id}
        labelOf={titleOf}
        onReorder={onReorder}
      >
        {(id, handle) => (
          <Flex align="center" gap={4}>
            {handle}
            {titleOf(id)}
          </Flex>
        )}
      </SortableList>
    </div>
  );
}
