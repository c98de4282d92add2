import type { Figures } from '@contract/dashboard';
import { formatSpan } from '../lib/format';

const MINUTE_MS = 60_000;

export interface Measure {
  key: keyof Figures;
  title: string;
  /** How it is counted. */
  hint: string;
  inWords(value: number): string;
  /** What a chart and a table show, and how many of the figure's own units make one. */
  unit: { name: string; size: number };
}

const ofPeople = { inWords: (count: number) => `${count} 人`, unit: { name: '人', size: 1 } };

export const MEASURES: Measure[] = [
  {
    key: 'visitors',
    title: '访客',
    hint: '打开过学员端的人。登录后按账号计，没登录的按设备计。',
    ...ofPeople,
  },
  {
    key: 'signUps',
    title: '新增学员',
    hint: '自己注册的和学校添加、导入的学员，不含员工。',
    ...ofPeople,
  },
  {
    key: 'studiers',
    title: '学习人数',
    hint: '学习过任何课时的人。学了几天都只算一人。',
    ...ofPeople,
  },
  {
    key: 'studiedMs',
    title: '学习时长',
    hint: '所有人实际花在课时上的时间。',
    inWords: formatSpan,
    unit: { name: '分钟', size: MINUTE_MS },
  },
];

/** To one decimal place, so that a short sitting does not show as none. */
export const inUnits = ({ key, unit }: Measure, figures: Figures): number =>
  Math.round((10 * (figures[key] ?? 0)) / unit.size) / 10;
