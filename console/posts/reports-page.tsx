import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import {
  REPORT_REASONS,
  REPORT_STATES,
  REPORTED_KINDS,
  upholdingSchema,
  type Report,
} from '@contract/reports';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { useImageUrl } from '../lib/session';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { PageFrame } from '../ui/page-frame';
import { PhotoRow } from '../ui/photo-row';
import { RecordList } from '../ui/record-list';
import { MuteDaysField, ReasonField } from './sanctions';

function Exhibit({
  heading,
  text,
  urls,
}: {
  heading: string;
  text: string;
  urls: string[];
}): ReactElement {
  return (
    <Flex vertical gap={4}>
      <Typography.Text type="secondary">{heading}</Typography.Text>
      <Typography.Paragraph
        ellipsis={{ rows: 4, expandable: true }}
        style={{ margin: 0, whiteSpace: 'pre-wrap' }}
      >
        {text}
      </Typography.Paragraph>
      <PhotoRow urls={urls} />
    </Flex>
  );
}

function Decisions({
  report: { id, kind, reason, accusedName },
}: {
  report: Report;
}): ReactElement {
  const uphold = useApiMutation('POST /api/admin/reports/{id}/uphold', {
    done: '已处理',
    quiet: true,
  });
  const dismiss = useApiMutation('POST /api/admin/reports/{id}/dismiss', { done: '已处理' });
  const drawer = (onClose: () => void): ReactElement => (
    <EditDrawer
      title={
        kind === 'person' ? `警告${accusedName}` : `撤下${accusedName}的${REPORTED_KINDS[kind]}`
      }
      saveText="确认处理"
      schema={upholdingSchema}
      values={{ reason: reason === 'other' ? '' : REPORT_REASONS[reason], muteDays: 0 }}
      onSave={(body) => uphold.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <ReasonField />
      <MuteDaysField min={0} />
    </EditDrawer>
  );
  return (
    <>
      <DrawerButton {...IN_ROW} danger drawer={drawer}>
        确认违规
      </DrawerButton>
      <ConfirmButton
        {...IN_ROW}
        question="认定没有违规？"
        consequence="内容保持不变，举报人会收到通知。"
        onConfirm={() => dismiss.mutateAsync({ params: { id } })}
      >
        未违规
      </ConfirmButton>
    </>
  );
}

export function ReportsPage(): ReactElement {
  const imageUrl = useImageUrl();
  const columns: Column<Report>[] = [
    {
      title: '被举报的内容',
      width: 340,
      value: ({ quotedText }) => quotedText,
      render: ({ accusedName, kind, quotedText, quotedImageIds, state }) => (
        <Exhibit
          heading={`${REPORTED_KINDS[kind]} · ${accusedName}`}
          text={quotedText}
          // Upholding deletes them.
          urls={state === 'upheld' ? [] : quotedImageIds.map((id) => imageUrl(id, 1024))}
        />
      ),
    },
    {
      title: '举报理由',
      width: 280,
      value: ({ reason, details }) => `${REPORT_REASONS[reason]} ${details}`,
      render: ({ reporterName, reason, details, evidenceUrls }) => (
        <Exhibit
          heading={`${REPORT_REASONS[reason]} · ${reporterName}`}
          text={details}
          urls={evidenceUrls}
        />
      ),
    },
    { title: '时间', value: ({ createdAt }) => formatTime(createdAt) },
  ];
  return (
    <PageFrame
      title="举报"
      description="默认显示待处理的，最早的在前。同一内容的多条举报会一并处理。"
    >
      <RecordList
        call="GET /api/admin/reports"
        name="举报"
        columns={columns}
        keyOf={({ id }) => id}
        filters={[
          { name: 'state', label: '状态', kind: 'select', options: optionsOf(REPORT_STATES) },
        ]}
        rowActions={(report) =>
          report.state === 'waiting' ? <Decisions report={report} /> : REPORT_STATES[report.state]
        }
      />
    </PageFrame>
  );
}
