import { type ReactElement, useState } from 'react';
import { useFieldOptions } from '@app/features/forms/dictionary-field';
import { ChoiceSheet } from '@app/features/forms/fields';
import { useApiQuery } from '@app/lib/queries';
import { ScrollView, View } from '@app/platform/elements';
import { Chip, Chips } from '@app/ui/chips';
import type { Option } from '@app/ui/option';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { Sheet } from '@app/ui/sheet';
import styles from './vacancies.module.scss';

export type Filters = Partial<
  Record<'position' | 'industry' | 'city' | 'salary' | 'experience' | 'education', string>
>;

const ANY = { value: '', label: '不限' };
const SALARIES = [3, 5, 8, 12, 20].map((thousands) => ({
  value: `${thousands}000`,
  label: `${thousands}K 以上`,
}));

const asOption = (name: string): Option<string> => ({ value: name, label: name });

function PositionSheet(props: {
  value: string;
  onChange: (name: string) => void;
  onClose: () => void;
}): ReactElement {
  const { value, onChange, onClose } = props;

  function choose(name: string): void {
    onClose();
    onChange(name);
  }

  return (
    <Sheet open title="职位" onClose={onClose}>
      <Chips wrap label="全部职位" options={[ANY]} value={value} onChange={choose} />
      <QueryView query={useApiQuery('GET /api/consumer-uc/JobRecruitment/GetPositionGroupAllList')}>
        {(groups) =>
          groups.map(({ name, items }) => (
            <Section key={name} title={name}>
              <Chips
                wrap
                label={name}
                options={items.map(asOption)}
                value={value}
                onChange={choose}
              />
            </Section>
          ))
        }
      </QueryView>
    </Sheet>
  );
}

export function VacancyFilters({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (filters: Filters) => void;
}): ReactElement {
  const [openKey, setOpenKey] = useState<keyof Filters>();
  const cities = useApiQuery('GET /api/consumer-uc/JobRecruitment/GetJobCityList').data ?? [];
  const menus: { key: keyof Filters; label: string; options: Option<string>[] }[] = [
    { key: 'position', label: '职位', options: [] },
    { key: 'city', label: '城市', options: cities.map(asOption) },
    { key: 'salary', label: '薪资', options: SALARIES },
    { key: 'experience', label: '经验', options: useFieldOptions('WorkExperience') },
    { key: 'education', label: '学历', options: useFieldOptions('Education') },
  ];
  if (filters.industry)
    menus.unshift({ key: 'industry', label: '行业', options: [asOption(filters.industry)] });
  const open = menus.find(({ key }) => key === openKey);
  const choice = open && {
    value: filters[open.key] ?? '',
    onChange: (value: string) => onChange({ ...filters, [open.key]: value || undefined }),
    onClose: () => setOpenKey(undefined),
  };

  return (
    <>
      <ScrollView direction="horizontal">
        <View role="group" label="筛选" className={styles.filters}>
          {menus.map(({ key, label, options }) => (
            <Chip
              key={key}
              selected={Boolean(filters[key])}
              className={styles.filter}
              onPress={() => setOpenKey(key)}
            >
              {options.find(({ value }) => value === filters[key])?.label ?? filters[key] ?? label}
            </Chip>
          ))}
        </View>
      </ScrollView>
      {choice &&
        (open.key === 'position' ? (
          <PositionSheet {...choice} />
        ) : (
          <ChoiceSheet label={open.label} options={[ANY, ...open.options]} {...choice} />
        ))}
    </>
  );
}
