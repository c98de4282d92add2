import type { ConsoleStop, TourStop } from '@contract/demo';
import { transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { DAY_MS, fromNow, HOUR_MS } from '@server/runtime/time';
import { latestAnnouncements } from './read';
import { createAnnouncement, publishAnnouncement, type AnnouncementDraft } from './write';

const DEMO_ANNOUNCEMENTS: (AnnouncementDraft & { ageMs: number })[] = [
  {
    title: '欢迎来到演示网校：三步开始学习',
    isPinned: true,
    ageMs: 12 * DAY_MS,
    html: `<p>这是一所演示学校，课程、讲师和公告都只用于体验。</p>
      <ol>
        <li><strong>选科目。</strong>在首页左上角选择要考的科目，推荐的课程会随之变化。</li>
        <li><strong>加入课程。</strong>免费课程可以直接加入，标有“试看”的课时可以先看再决定。</li>
        <li><strong>接着学。</strong>进度会自动保存，换一台设备登录，也能从上次的位置继续。</li>
      </ol>`,
  },
  {
    title: '初级会计学习建议：先听课，再动笔',
    ageMs: 3 * HOUR_MS,
    html: `<p>会计分录只看不写，很容易“一听就会，一做就错”。</p>
      <p>建议每听完一讲，合上讲义，把例题的分录独立写一遍，再对照检查借贷方向和金额。
      经济法的条文较多，适合拆成小段，每天复习十分钟。</p>`,
  },
  {
    title: '教师资格证面试：试讲怎么练',
    ageMs: 2 * DAY_MS,
    html: `<p>试讲的时间很短，导入、新授、巩固、小结和作业五个环节都要让考官看到。</p>
      <p>练习时请计时并录像，回看时留意三件事：有没有提问，板书是否清楚，语速是否过快。</p>`,
  },
  {
    title: '学习进度是怎样计算的',
    ageMs: 5 * DAY_MS,
    html: `<p>进度按实际看过的内容计算，把进度条直接拖到结尾不算学完。</p>
      <p>网络中断时不必担心，恢复连接后，这段时间的学习记录会自动补上。</p>`,
  },
  {
    title: '报名提醒：请以官方通知为准',
    ageMs: 9 * DAY_MS,
    html: `<p>首页的倒计时是演示数据，不是真实的考试日期。</p>
      <p>报名时间、报考条件和考试安排，请查看考试主管部门发布的通知，并提前准备好证件和照片。</p>`,
  },
];

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    for (const { ageMs, ...draft } of DEMO_ANNOUNCEMENTS) {
      const { id } = await createAnnouncement(draft);
      await publishAnnouncement(id, fromNow(-ageMs));
    }
  });
}

export async function tour(): Promise<TourStop[]> {
  const { id, title } = onlyRow(await latestAnnouncements(1));
  return [
    { route: '/pages-extra/announcement/list', query: '', account: null, expect: title },
    { route: '/pages-extra/announcement/index', query: `id=${id}`, account: null, expect: title },
  ];
}

export async function consoleTour(): Promise<ConsoleStop[]> {
  const { id, title } = onlyRow(await latestAnnouncements(1));
  return [
    { path: '/announcements', expect: title },
    { path: '/announcements/new', expect: '保存草稿' },
    { path: `/announcements/${id}`, expect: '已发布' },
  ];
}
