import { z } from 'zod';
import { requiredText, text, version } from './common';

/** 杭州市 and 杭州 are one city. */
export const cityName = text(20)
  .min(1, '请填写城市')
  .overwrite((city) => city.replace(/^(.{2,})市$/, '$1'));

/** An option of a dictionary. */
export const optionValue = (noun: string) => text(60).min(1, `请选择${noun}`);

const monthlyYuan = z.int('请填写整数').min(1, '请填写月薪').max(1_000_000);

export const salaryFields = { salaryMinYuan: monthlyYuan, salaryMaxYuan: monthlyYuan };

export interface Salary {
  salaryMinYuan: number;
  salaryMaxYuan: number;
}

export const isSalaryInOrder = ({ salaryMinYuan, salaryMaxYuan }: Salary): boolean =>
  salaryMinYuan <= salaryMaxYuan;
export const SALARY_ORDER = { path: ['salaryMaxYuan'], error: '最高月薪不能低于最低月薪' };

export const VETTING_STATES = {
  waiting: '待审核',
  approved: '已通过',
  rejected: '未通过',
} as const;
export type VettingState = keyof typeof VETTING_STATES;
export const vettingState = z.enum(Object.keys(VETTING_STATES) as VettingState[]);

/** How far the school's review of a company or a job has come. */
export const vettingFields = { state: vettingState, rejection: z.string(), version };

export const refusalSchema = z.object({ version, reason: requiredText(100) });
export const approvalSchema = z.object({ version: version.describe('The one that was reviewed.') });
