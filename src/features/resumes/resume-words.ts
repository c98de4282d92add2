import { showMonth } from '@app/features/forms/month-field';
import type { MonthSpan, SKILL_LEVELS } from '@contract/resume-parts';
import type { AVAILABILITIES, Resume } from '@contract/resumes';

export const AVAILABILITY_WORDS: typeof AVAILABILITIES = {
  now: '随时到岗',
  month: '一个月内到岗',
  open: '在职，考虑机会',
  studying: '在校，找实习',
  closed: '暂不找工作',
};

export const LEVEL_WORDS: typeof SKILL_LEVELS = { 1: '了解', 2: '掌握', 3: '熟练', 4: '精通' };

export const showSpan = ({ startMonth, endMonth }: MonthSpan): string =>
  `${showMonth(startMonth)} – ${showMonth(endMonth)}`;

export const summarise = ({ sex, age, educationName, experienceName, city }: Resume): string =>
  [sex ? '男' : '女', `${age} 岁`, educationName, experienceName, city].filter(Boolean).join(' · ');
