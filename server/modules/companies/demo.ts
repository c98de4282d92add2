import { DEMO_PHONES, type ConsoleStop, type TourStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { storeFile } from '@server/modules/files';
import { transaction } from '@server/runtime/context';
import { packagePath } from '@server/runtime/package-path';
import { recruitAs } from './reading';
import { registerCompany, vetCompany } from './registering';
import type { StoredCompany } from './tables';

const NAME = '示例财税服务有限公司（演示）';

export async function demoCompany(): Promise<StoredCompany> {
  return recruitAs((await demoAccount(DEMO_PHONES.company)).id, 'company.edit');
}

export async function seedDemo(): Promise<void> {
  const { id: uploaderId } = await transaction(() => demoAccount(DEMO_PHONES.company));
  const source = packagePath('server/modules/files/demo-assets/cover-campus.jpg');
  const licence = await storeFile({
    source,
    name: '演示图片.jpg',
    visibility: 'private',
    uploaderId,
  });
  await transaction(async () => {
    const company = await registerCompany(uploaderId, {
      name: NAME,
      logoId: null,
      industry: '商务服务业',
      size: 'small',
      city: '北京',
      address: '演示路 8 号',
      intro: '（演示）为小微企业做代理记账和报税，新人有老会计带。',
      tags: ['五险一金', '周末双休', '考证补贴'],
      // Its region does not exist, and its check digit is right.
      creditCode: '91000000000000000K',
      licenceId: licence.id,
      contactName: '演示招聘负责人',
      contactPhone: '400-000-0000',
    });
    await vetCompany(company.id, { version: company.version });
  });
}

export async function tour(): Promise<TourStop[]> {
  const { id, name } = await demoCompany();
  const stop = { query: '', account: DEMO_PHONES.company, expect: '考证补贴' };
  return [
    { ...stop, route: '/pages-enterprise/my-enterprise/my-enterprise', expect: name },
    { ...stop, route: '/pages-enterprise/edit-enterprise/edit-enterprise', query: `id=${id}` },
    { ...stop, route: '/pages-enterprise/label-page/label-page' },
    {
      route: '/pages-post/company-detail/company-detail',
      query: `id=${id}`,
      account: null,
      expect: name,
    },
  ];
}

export const consoleTour = (): Promise<ConsoleStop[]> =>
  Promise.resolve([{ path: '/companies', expect: NAME }]);
