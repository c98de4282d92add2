import { App, Table } from 'antd';
import type { BulkResult } from '@contract/bulk';

const SKIPPED_PER_PAGE = 8;

/** Returns a way to tell what a bulk change did. `unit` counts its records, such as 人. */
export function useShowBulkResult(unit: string): (action: string, result: BulkResult) => void {
  const { message, modal } = App.useApp();

  return (action, { changedCount, skipped }) => {
    const summary = `${action}：已处理 ${changedCount} ${unit}`;
    if (skipped.length === 0) return void message.success(summary);
    modal.warning({
      title: `${summary}，跳过 ${skipped.length} ${unit}`,
      width: 600,
      okText: '知道了',
      content: (
        <Table
          size="small"
          rowKey="id"
          dataSource={skipped}
          columns={[
            { title: '已跳过', dataIndex: 'name' },
            { title: '原因', dataIndex: 'reason' },
          ]}
          pagination={{
            pageSize: SKIPPED_PER_PAGE,
            hideOnSinglePage: true,
            showSizeChanger: false,
          }}
        />
      ),
    });
  };
}
