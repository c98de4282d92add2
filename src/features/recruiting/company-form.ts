import { type Form, useForm } from '@app/features/forms/use-form';
import type { COMPANY_LIMITS, CompanyForm, OwnCompany } from '@contract/companies';

export const LIMITS: typeof COMPANY_LIMITS = { tags: 8, tagLength: 10, intro: 1000 };

export type CompanyValues = Omit<CompanyForm, 'licenceId'> & { licenceId: string | null };

const BLANK: CompanyValues = {
  name: '',
  logoId: null,
  industry: '',
  size: '',
  city: '',
  address: '',
  intro: '',
  tags: [],
  creditCode: '',
  licenceId: null,
  contactName: '',
  contactPhone: '',
};

export function useCompanyForm(company: OwnCompany | null): Form<CompanyValues> {
  return useForm<CompanyValues>('company', company ?? BLANK);
}
