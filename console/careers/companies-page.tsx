import type { ReactElement, ReactNode } from 'react';
import type { OwnCompany } from '@contract/companies';
import { formatTime } from '../lib/format';
import { useImageUrl } from '../lib/session';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { PhotoRow } from '../ui/photo-row';
import { RecordList } from '../ui/record-list';
import { VETTING_COLUMN, VETTING_FILTERS, VettingButton } from './vetting';

const COLUMNS: Column<OwnCompany>[] = [
  { title: '企业', value: ({ name }) => name },
  { title: '行业', value: ({ industry }) => industry },
  { title: '城市', value: ({ city }) => city },
  { title: '联系人', value: ({ contactName }) => contactName },
  VETTING_COLUMN,
  { title: '登记时间', value: ({ createdAt }) => formatTime(createdAt) },
];

export function CompaniesPage(): ReactElement {
  const imageUrl = useImageUrl();
  const factsOf = (company: OwnCompany): Record<string, ReactNode> => ({
    营业执照: <PhotoRow urls={[company.licenceUrl]} size={120} />,
    信用代码: company.creditCode,
    标志: company.logoId && <PhotoRow urls={[imageUrl(company.logoId, 512)]} />,
    概况: `${company.industry} · ${company.sizeName}`,
    地址: `${company.city} ${company.address}`,
    联系人: `${company.contactName} ${company.contactPhone}`,
    福利: company.tags.join('、'),
    介绍: company.intro,
  });
  return (
    <PageFrame
      title="企业审核"
      description="企业在学员端登记。通过之前，它不能发职位，也看不到任何简历。"
    >
      <RecordList
        call="GET /api/admin/companies"
        name="企业"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={VETTING_FILTERS}
        rowActions={(company) => (
          <VettingButton
            kind="companies"
            title={company.name}
            record={company}
            facts={factsOf(company)}
          />
        )}
      />
    </PageFrame>
  );
}
