import { Tag } from 'antd';
import type { ReactElement } from 'react';
import type { AnnouncementState } from '@contract/announcements-staff';

export const STATES: Record<AnnouncementState, { label: string; colour: string }> = {
  draft: { label: '草稿', colour: 'default' },
  scheduled: { label: '定时发布', colour: 'processing' },
  published: { label: '已发布', colour: 'success' },
  'taken-down': { label: '已撤下', colour: 'warning' },
};

export function StateTag({ state }: { state: AnnouncementState }): ReactElement {
  return <Tag color={STATES[state].colour}>{STATES[state].label}</Tag>;
}
