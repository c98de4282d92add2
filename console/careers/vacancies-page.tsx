import type { ReactElement } from 'react';
import type { Vacancy } from '@contract/vacancies';
import { formatTime } from '../lib/format';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { VETTING_COLUMN, VETTING_FILTERS, VettingButton } from './vetting';

const salaryOf = ({ salaryMinYuan, salaryMaxYuan }: Vacancy): string =>
  `${salaryMinYuan}–${salaryMaxYuan} 元`;

const COLUMNS: Column<Vacancy>[] = [
  { title: '职位', value: ({ title }) => title },
  { title: '企业', value: ({ company }) => company.name },
  { title: '月薪', value: salaryOf },
  VETTING_COLUMN,
  { title: '上架', value: ({ isUp }) => (isUp ? '是' : '企业已下架') },
  { title: '提交时间', value: ({ updatedAt }) => formatTime(updatedAt) },
];

const factsOf = (vacancy: Vacancy): Record<string, string> => ({
  企业: vacancy.company.name,
  类别: `${vacancy.position}，招 ${vacancy.headcount} 人`,
  月薪: salaryOf(vacancy),
  地点: `${vacancy.city} ${vacancy.address}`,
  要求: vacancy.requirements.join('、'),
  描述: vacancy.description,
});

export function VacanciesPage(): ReactElement {
  return (
    <PageFrame
      title="职位审核"
      description="新发布和修改过的职位，通过后才对学员显示。留意收费和歧视性的条件。"
    >
      <RecordList
        call="GET /api/admin/vacancies"
        name="职位"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={VETTING_FILTERS}
        rowActions={(vacancy) => (
          <VettingButton
            kind="vacancies"
            title={vacancy.title}
            record={vacancy}
            facts={factsOf(vacancy)}
          />
        )}
      />
    </PageFrame>
  );
}
