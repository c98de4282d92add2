import type { ReactElement } from 'react';
import { DictionaryField } from '@app/features/forms/dictionary-field';
import { EssayField, FieldPair, OpeningField } from '@app/features/forms/fields';
import { FormPage } from '@app/features/forms/form-page';
import { PhotoField } from '@app/features/forms/photo-field';
import { pickOn } from '@app/features/forms/picking';
import { IN_FORM } from '@app/features/forms/use-form';
import { OccupationField } from '@app/features/occupations/occupation-fields';
import { backTo } from '@app/lib/back-to';
import { usePageTitle } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Field } from '@app/ui/field';
import { NoticeBar } from '@app/ui/notice-bar';
import { QueryView } from '@app/ui/query-view';
import type { OwnCompany } from '@contract/companies';
import { type CompanyValues, LIMITS, useCompanyForm } from './company-form';
import { MY_COMPANY, SHOWING_COMPANY } from './recruiter';

const SAVING = { ...IN_FORM, invalidates: SHOWING_COMPANY };

function CompanyFields({ company }: { company: OwnCompany | null }): ReactElement {
  const form = useCompanyForm(company);
  const create = useApiMutation('POST /api/consumer-oc/Recruit/CreateCompany', SAVING);
  const update = useApiMutation('PUT /api/consumer-oc/Recruit/UpdateCompany', SAVING);
  const { value: chosen, error, onChange: onPick } = form.bind('tags');
  usePageTitle(company ? '编辑企业' : '登记企业');

  function save(values: CompanyValues): Promise<unknown> {
    const body = { ...values, licenceId: values.licenceId ?? '' };
    return company
      ? update.mutateAsync({ query: { id: company.id }, body })
      : create.mutateAsync({ body });
  }

  const warning = company?.state === 'approved' && (
    <NoticeBar tone="warning">修改后要重新审核，期间职位不显示，也不能看简历</NoticeBar>
  );
  return (
    <FormPage
      form={form}
      submitText="提交审核"
      above={warning}
      onSubmit={() => form.submit(save, () => backTo('myCompany'))}
    >
      <Field label="企业名称" placeholder="与营业执照一致" maxLength={50} {...form.bind('name')} />
      <Field
        label="统一社会信用代码"
        placeholder="18 位"
        maxLength={18}
        {...form.bind('creditCode')}
      />
      <FieldPair>
        <OccupationField label="行业" page="chooseIndustry" {...form.bind('industry')} />
        <DictionaryField label="规模" code="CompanySize" {...form.bind('size')} />
      </FieldPair>
      <OpeningField
        label="福利标签"
        shown={chosen.join('、')}
        error={error}
        onPress={() => pickOn('companyTags', { chosen, max: LIMITS.tags, onPick })}
      />
      <Field label="城市" placeholder="如杭州" maxLength={20} {...form.bind('city')} />
      <Field label="地址" maxLength={100} {...form.bind('address')} />
      <FieldPair>
        <Field
          label="联系人"
          placeholder="求职者能看到"
          maxLength={20}
          {...form.bind('contactName')}
        />
        <Field
          label="联系电话"
          placeholder="只给学校看"
          maxLength={23}
          {...form.bind('contactPhone')}
        />
      </FieldPair>
      <PhotoField
        label="营业执照（只给学校看）"
        privateUrls={company ? { [company.licenceId]: company.licenceUrl } : {}}
        {...form.bind('licenceId')}
      />
      <PhotoField label="企业标志（选填）" {...form.bind('logoId')} />
      <EssayField label="企业介绍（选填）" maxLength={LIMITS.intro} {...form.bind('intro')} />
    </FormPage>
  );
}

export function CompanyFormScreen(): ReactElement {
  return (
    <QueryView query={useApiQuery(MY_COMPANY)}>
      {({ company }) => <CompanyFields company={company} />}
    </QueryView>
  );
}
