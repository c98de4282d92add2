import { Tag } from 'antd';
import type { ReactElement } from 'react';
import type { DesignState, DesignSummary } from '@contract/decoration-staff';

export const STATE_LABELS: Record<DesignState, string> = {
  draft: '草稿',
  published: '已发布',
  'taken-down': '已下线',
};

const COLOURS: Record<DesignState, string> = {
  draft: 'default',
  published: 'success',
  'taken-down': 'error',
};

export function DesignStateTags({ design }: { design: DesignSummary }): ReactElement {
  const { state, hasUnpublishedChanges } = design;
  return (
    <>
      <Tag color={COLOURS[state]}>{STATE_LABELS[state]}</Tag>
      {state === 'published' && hasUnpublishedChanges && <Tag color="warning">草稿与线上不同</Tag>}
    </>
  );
}
