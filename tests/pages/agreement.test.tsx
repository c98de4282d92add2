import AgreementPage from '@app/pages-extra/agreement/index';
import { mountPage } from '@tests/support/pages';

test('a visitor reads an agreement by its type, with nothing to accept', async () => {
  const page = await mountPage(AgreementPage, { query: { type: 'closing' } });
  await page.waitFor('注销后账号无法恢复');
  expect(page.text()).toContain('第 1 版');
  expect(page.text()).not.toContain('同意并继续');
});

test.each([{ type: 'other' }, { id: 'nonsense' }])(
  'a link with %j finds nothing',
  async (query) => {
    const page = await mountPage(AgreementPage, { query });
    await page.waitFor('没有找到这份协议');
  },
);
