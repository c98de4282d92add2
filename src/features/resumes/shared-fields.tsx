import type { ReactElement } from 'react';
import { DictionaryField } from '@app/features/forms/dictionary-field';
import { ChipsField, DayField, FieldPair, OpeningField } from '@app/features/forms/fields';
import { MonthField } from '@app/features/forms/month-field';
import { pickOn } from '@app/features/forms/picking';
import type { Form } from '@app/features/forms/use-form';
import { OccupationField, SalaryFields } from '@app/features/occupations/occupation-fields';
import { formatDate } from '@app/lib/format-time';
import { Field } from '@app/ui/field';
import type { MonthSpan, PART_LIMITS, Want } from '@contract/resume-parts';
import type { ResumeBasics } from '@contract/resumes';

export const LIMITS: typeof PART_LIMITS = { each: 10, description: 1000, industries: 3 };

const SEXES = [
  { value: 1, label: '男' },
  { value: 0, label: '女' },
] as const;

/** `sex` is left out until it is chosen. */
export type Essentials = Pick<
  ResumeBasics,
  'name' | 'birthday' | 'phone' | 'city' | 'education' | 'experience'
> & { sex?: 0 | 1 };

interface Bound<Values> {
  form: Pick<Form<Values>, 'bind'>;
}

export function EssentialFields({ form }: Bound<Essentials>): ReactElement {
  return (
    <>
      <Field label="姓名" placeholder="真实姓名" maxLength={20} {...form.bind('name')} />
      <ChipsField label="性别" options={SEXES} {...form.bind('sex')} />
      <DayField
        label="出生日期"
        earliest="1950-01-01"
        latest={formatDate(Date.now())}
        {...form.bind('birthday')}
      />
      <FieldPair>
        <Field label="手机号" kind="phone" maxLength={11} {...form.bind('phone')} />
        <Field label="现居城市" placeholder="如杭州" maxLength={20} {...form.bind('city')} />
      </FieldPair>
      <DictionaryField label="最高学历" code="Education" {...form.bind('education')} />
      <DictionaryField label="工作年限" code="WorkExperience" {...form.bind('experience')} />
    </>
  );
}

export const BLANK_WANT: Want = {
  position: '',
  industries: [],
  city: '',
  salaryMinYuan: 0,
  salaryMaxYuan: 0,
};

export function WantFields({ form }: Bound<Want>): ReactElement {
  const { value: chosen, error, onChange: onPick } = form.bind('industries');
  return (
    <>
      <OccupationField label="期望职位" page="choosePosition" {...form.bind('position')} />
      <OpeningField
        label="期望行业"
        placeholder="不限"
        shown={chosen.join('；')}
        error={error}
        onPress={() => pickOn('chooseIndustry', { chosen, max: LIMITS.industries, onPick })}
      />
      <Field label="期望城市" placeholder="如杭州" maxLength={20} {...form.bind('city')} />
      <SalaryFields form={form} />
    </>
  );
}

export const BLANK_SPAN: MonthSpan = { startMonth: '', endMonth: '' };

export function SpanFields({
  form,
  yearsAhead,
}: Bound<MonthSpan> & { yearsAhead?: number }): ReactElement {
  const end = form.bind('endMonth');
  return (
    <FieldPair>
      <MonthField label="开始时间" {...form.bind('startMonth')} />
      <MonthField
        label="结束时间"
        yearsAhead={yearsAhead}
        onOngoing={() => end.onChange(null)}
        {...end}
      />
    </FieldPair>
  );
}
