import type { ReactElement } from 'react';
import { FieldPair, type Labelled, NumberField, OpeningField } from '@app/features/forms/fields';
import { pickOn } from '@app/features/forms/picking';
import type { Binding, Form } from '@app/features/forms/use-form';
import type { Salary } from '@contract/career-terms';

const THOUSAND = 1000;

export function showSalary({ salaryMinYuan: min, salaryMaxYuan: max }: Salary): string {
  const isRound = min % 100 === 0 && max % 100 === 0 && min >= THOUSAND;
  const [unit, suffix] = isRound ? [THOUSAND, 'K'] : [1, ' 元'];
  return min === max ? `${min / unit}${suffix}` : `${min / unit}–${max / unit}${suffix}`;
}

interface OccupationFieldProps extends Labelled, Binding<string> {
  page: 'chooseIndustry' | 'choosePosition';
}

export function OccupationField({
  page,
  value,
  onChange,
  ...field
}: OccupationFieldProps): ReactElement {
  const open = (): void =>
    pickOn(page, { chosen: [value], max: 1, onPick: ([name = '']) => onChange(name) });
  return <OpeningField shown={value} onPress={open} {...field} />;
}

export function SalaryFields({ form }: { form: Pick<Form<Salary>, 'bind'> }): ReactElement {
  return (
    <FieldPair>
      <NumberField label="最低月薪（元）" placeholder="如 5000" {...form.bind('salaryMinYuan')} />
      <NumberField label="最高月薪（元）" placeholder="如 8000" {...form.bind('salaryMaxYuan')} />
    </FieldPair>
  );
}
