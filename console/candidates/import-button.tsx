import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Drawer, Flex, Table, Typography, Upload } from 'antd';
import type { ReactElement } from 'react';
import { SHEET_LIMITS } from '@contract/candidates';
import { callApi } from '../lib/api';
import { refreshQueries } from '../lib/queries';
import { DrawerButton } from '../ui/drawer-button';

const PROBLEM_COLUMNS = [
  { title: '行', dataIndex: 'row', width: 56 },
  { title: '问题', dataIndex: 'message' },
];

interface ImportProps {
  call: 'POST /api/admin/examinations/import' | 'POST /api/admin/exam-sites/import';
  /** Says which columns the sheet may have. */
  guide: string;
}

function ImportDrawer({ call, guide, onClose }: ImportProps & { onClose(): void }): ReactElement {
  const {
    mutate,
    data: tally,
    error,
    isPending,
  } = useMutation({
    mutationFn: (file: File) => callApi(call, { query: { fileName: file.name }, body: file }),
    onSettled: refreshQueries,
  });

  function send(file: File): false {
    mutate(file);
    return false;
  }

  return (
    <Drawer open title="从表格导入" size={640} onClose={onClose}>
      <Flex vertical gap={16}>
        <Typography.Text>{guide}名称和城市都相同的会更新，空着的格子保持原样。</Typography.Text>
        <Upload showUploadList={false} beforeUpload={send}>
          <Button type="primary" loading={isPending}>
            选择 .xlsx 或 .csv 文件（最多 {SHEET_LIMITS.rows} 行）
          </Button>
        </Upload>
        {error && <Alert showIcon type="error" title={error.message} />}
        {tally && (
          <Alert
            showIcon
            type={tally.problems.length > 0 ? 'warning' : 'success'}
            title={`新增 ${tally.addedCount} 条，更新 ${tally.changedCount} 条，${tally.problems.length} 行有问题`}
          />
        )}
        {Boolean(tally?.problems.length) && (
          <Table
            size="small"
            rowKey={({ row, message }) => `${row}${message}`}
            columns={PROBLEM_COLUMNS}
            dataSource={tally?.problems}
            pagination={{ hideOnSinglePage: true }}
          />
        )}
      </Flex>
    </Drawer>
  );
}

export function ImportButton(props: ImportProps): ReactElement {
  return (
    <DrawerButton drawer={(onClose) => <ImportDrawer {...props} onClose={onClose} />}>
      导入
    </DrawerButton>
  );
}
