import { REPORT_REASONS } from '@contract/reports';
import { demoClassmates } from '@server/modules/attempts';
import { findDemoPost } from '@server/modules/posts';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { inWords, personRows } from '@server/runtime/personal-data';
import { report } from './reporting';
import { routes } from './routes';
import { reports } from './tables';

const DEMO_DETAILS = '（演示）这段口诀像是从别处抄来的。';

const rows = [
  personRows(reports, 'userId', {
    label: '举报',
    export: {
      原因: inWords(reports.reason, REPORT_REASONS),
      说明: reports.details,
      时间: reports.createdAt,
    },
    onClose: { blank: { details: '', photoIds: [] } },
    onMerge: 'move',
  }),
  personRows(reports, 'accusedId', { export: false, onClose: 'delete', onMerge: 'move' }),
];

async function reportDemoPost(): Promise<void> {
  const post = await findDemoPost();
  const reporter = (await demoClassmates()).at(-1);
  if (!post || !reporter) return;
  const complaint = { kind: 'post', reason: 'infringement', details: DEMO_DETAILS } as const;
  await report(reporter.id, { ...complaint, id: post.id, photoIds: [] });
}

export const reportsModule: Module = {
  routes,
  personalData: { rows },
  seedDemo: () => transaction(reportDemoPost),
  consoleTour: () =>
    Promise.resolve([
      { path: '/reports', expect: DEMO_DETAILS },
      { path: '/mutes', expect: '到期自动解除' },
    ]),
};
