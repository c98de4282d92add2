import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Alert, Button, Card, Flex } from 'antd';
import { useId, useState, type ReactElement } from 'react';
import type { RosterOptions } from '@contract/rosters';
import { callApi } from '../lib/api';
import { hasStatus } from '../lib/send';
import { ColumnsCard } from './columns-card';
import { DownloadButton } from './download-button';
import { saveRejectedRows } from './downloads';
import { EverybodyCard } from './everybody-card';
import { ImportRun } from './import-run';
import { RowsTable } from './rows-table';
import { useRosterImport } from './use-roster-import';

const PREVIEW = 'POST /api/admin/rosters/preview';

/** One chosen file, from its preview to the end of its import. */
export function RosterReview({ file }: { file: File }): ReactElement {
  const [options, setOptions] = useState<RosterOptions>({});
  const change = (changes: RosterOptions): void => setOptions({ ...options, ...changes });
  const query = { ...options, columns: options.columns?.map((fields) => fields.join()).join(';') };
  const { run, progress } = useRosterImport(file.name);
  const {
    data: preview,
    error,
    isFetching,
    isPending,
    refetch,
  } = useQuery({
    queryKey: [PREVIEW, useId(), query],
    queryFn: () => callApi(PREVIEW, { query, body: file }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
    enabled: run.isIdle,
  });

  const entries =
    preview?.rows.flatMap((row) => (row.outcome === 'rejected' ? [] : [row.entry])) ?? [];
  const rejectedCount = (preview?.rows.length ?? 0) - entries.length;
  const rejectedRows = preview && rejectedCount > 0 && (
    <DownloadButton
      save={() => saveRejectedRows(preview)}
    >{`下载不能导入的 ${rejectedCount} 行`}</DownloadButton>
  );

  if (!run.isIdle) return <ImportRun run={run} progress={progress} rejectedRows={rejectedRows} />;
  if (isPending) return <Card loading />;

  const isCorrected = Object.keys(options).length > 0;
  return (
    <>
      {error && (
        <Alert
          showIcon
          type="error"
          title={error.message}
          action={
            hasStatus(error, 0) ? (
              <Button onClick={() => void refetch()}>重试</Button>
            ) : (
              isCorrected && <Button onClick={() => setOptions({})}>撤销我的设置</Button>
            )
          }
        />
      )}
      {preview && (
        <>
          <ColumnsCard
            sheets={preview.sheets}
            corrected={options.columns}
            onChange={(columns) => change({ columns })}
          />
          <EverybodyCard options={options} onChange={change} />
          <Card
            title="预览"
            extra={
              <Flex gap={8}>
                {rejectedRows}
                <Button
                  type="primary"
                  disabled={isFetching || entries.length === 0}
                  onClick={() => run.mutate(entries)}
                >
                  {`导入 ${entries.length} 行`}
                </Button>
              </Flex>
            }
          >
            <RowsTable preview={preview} isLoading={isFetching} />
          </Card>
        </>
      )}
    </>
  );
}
