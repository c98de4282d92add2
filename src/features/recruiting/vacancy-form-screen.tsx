import type { ReactElement } from 'react';
import { DictionaryField } from '@app/features/forms/dictionary-field';
import { EssayField, FieldPair, NumberField } from '@app/features/forms/fields';
import { FormPage } from '@app/features/forms/form-page';
import { IN_FORM, useForm } from '@app/features/forms/use-form';
import { OccupationField, SalaryFields } from '@app/features/occupations/occupation-fields';
import { backTo } from '@app/lib/back-to';
import { usePageTitle } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Field } from '@app/ui/field';
import { RecordView } from '@app/ui/record-view';
import { Hint } from '@app/ui/words';
import type { VACANCY_DESCRIPTION_LENGTH, VacancyForm } from '@contract/vacancies';
import { RecruiterOnly, SHOWING_VACANCIES } from './recruiter';

const MAX_LENGTH: typeof VACANCY_DESCRIPTION_LENGTH = 2000;
const SAVING = { ...IN_FORM, invalidates: SHOWING_VACANCIES };

const BLANK: VacancyForm = {
  title: '',
  position: '',
  city: '',
  address: '',
  salaryMinYuan: 0,
  salaryMaxYuan: 0,
  headcount: 1,
  education: '',
  experience: '',
  certificateType: '',
  description: '',
};

function VacancyFields({ id, saved }: { id?: string; saved: VacancyForm }): ReactElement {
  const form = useForm(`vacancy:${id ?? 'new'}`, saved);
  const create = useApiMutation('POST /api/consumer-uc/JobRecruitment/CucCreateJob', SAVING);
  // The specification's PATCH is served too, but WeChat cannot send one.
  const update = useApiMutation('PUT /api/consumer-uc/JobRecruitment/CucUpdateJob', SAVING);
  const save = (body: VacancyForm): Promise<unknown> =>
    id ? update.mutateAsync({ body: { ...body, id } }) : create.mutateAsync({ body });
  const rule = <Hint>学校审核后才显示，修改也一样。不得收费，不得限定性别、民族或户籍。</Hint>;
  usePageTitle(id && '修改职位');
  return (
    <FormPage
      form={form}
      submitText="提交审核"
      below={rule}
      onSubmit={() => form.submit(save, () => backTo('myVacancies'))}
    >
      <Field label="职位名称" placeholder="如代理记账会计" maxLength={30} {...form.bind('title')} />
      <FieldPair>
        <OccupationField label="职位类别" page="choosePosition" {...form.bind('position')} />
        <NumberField label="招聘人数" {...form.bind('headcount')} />
      </FieldPair>
      <SalaryFields form={form} />
      <FieldPair>
        <DictionaryField
          label="学历要求"
          code="Education"
          none="不限"
          {...form.bind('education')}
        />
        <DictionaryField
          label="经验要求"
          code="WorkExperience"
          none="不限"
          {...form.bind('experience')}
        />
        <DictionaryField
          label="证书要求"
          code="CertificateType"
          none="不限"
          {...form.bind('certificateType')}
        />
        <Field label="工作城市" placeholder="如杭州" maxLength={20} {...form.bind('city')} />
      </FieldPair>
      <Field
        label="工作地址（选填）"
        placeholder="不填则显示企业地址"
        maxLength={100}
        {...form.bind('address')}
      />
      <EssayField
        label="职位描述"
        placeholder="做什么，要求什么"
        maxLength={MAX_LENGTH}
        {...form.bind('description')}
      />
    </FormPage>
  );
}

function SavedVacancy({ id }: { id: string }): ReactElement {
  return (
    <RecordView
      query={useApiQuery('GET /api/consumer-uc/JobRecruitment/GetJobInfo', { query: { id } })}
      noun="职位"
      icon="jobs"
    >
      {(vacancy) => <VacancyFields id={id} saved={vacancy} />}
    </RecordView>
  );
}

export function VacancyFormScreen({ id }: { id?: string }): ReactElement {
  return (
    <RecruiterOnly needs="job.manage">
      {id ? <SavedVacancy id={id} /> : <VacancyFields saved={BLANK} />}
    </RecruiterOnly>
  );
}
