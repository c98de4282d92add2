import { DownloadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { App, Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { MAX_PAGE_SIZE, type Page, type PageRequest } from '@contract/common';
import { DAY_FORMAT, schoolTime } from '../lib/format';
import { saveSpreadsheet } from '../lib/spreadsheet';
import type { Column } from './list-types';

const MAX_EXPORTED_ROWS = 100_000;

interface ExportButtonProps<Row> {
  name: string;
  total: number;
  columns: Column<Row>[];
  keyOf(row: Row): string;
  fetchPage(page: PageRequest): Promise<Page<Row>>;
}

/**
 * Exports every row that the filters match. It reads them through the list's own call, so a file
 * can never hold more than its maker may see on screen.
 */
export function ExportButton<Row>(props: ExportButtonProps<Row>): ReactElement {
  const { name, total, columns, keyOf, fetchPage } = props;
  const { message } = App.useApp();
  const [fetchedCount, setFetchedCount] = useState(0);

  async function exportRows(): Promise<void> {
    if (total > MAX_EXPORTED_ROWS) {
      throw new Error(`一次最多导出 ${MAX_EXPORTED_ROWS} 条，请先缩小筛选范围`);
    }
    // By key, since a record added meanwhile pushes a row onto the next page too.
    const rows = new Map<string, Row>();
    for (let PageIndex = 1, isLast = false; !isLast; PageIndex++) {
      setFetchedCount(rows.size);
      const { items } = await fetchPage({ PageIndex, PageSize: MAX_PAGE_SIZE });
      for (const row of items) rows.set(keyOf(row), row);
      isLast = items.length < MAX_PAGE_SIZE;
    }
    await saveSpreadsheet(
      `${name}-${schoolTime().format(DAY_FORMAT)}`,
      columns.map(({ title }) => title),
      [...rows.values()].map((row) => columns.map((column) => column.value(row))),
    );
  }

  const exporting = useMutation({
    mutationFn: exportRows,
    onError: (error) => void message.error(error.message),
  });

  return (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      disabled={total === 0}
      loading={exporting.isPending}
      onClick={() => exporting.mutate()}
    >
      {exporting.isPending ? `导出中 ${fetchedCount}/${total}` : '导出'}
    </Button>
  );
}
