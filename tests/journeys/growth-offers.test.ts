import { launchChromium, openPhone } from '@tests/support/browser';

import { call, DEMO, logIn, newLearner, startProduct } from '@tests/support/product';

const PROMOTION = '/pages-my/extension-product';

let product, browser, asOwner;
beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  const { token } = await logIn(product, DEMO.owner);
  asOwner = (name, body?) => call(product, name, { token, body });
});
afterAll(() => Promise.all([browser.close(), product.close()]));

async function openPlan(changes) {
  const programme = await asOwner('GET /api/admin/promoter-programme');
  await asOwner('PUT /api/admin/promoter-programme', {
    ...programme,
    condition: 'none',
    ...changes,
  });
  const account = await newLearner(product);
  const phone = await openPhone(browser, product, { account });
  await phone.open(`${PROMOTION}/recruit-plan`);
  return { account, phone };
}

test('a learner becomes a promoter at once, and sees the success page only once', async () => {
  const { phone } = await openPlan({ needsReview: false });
  const noted = phone.page.waitForResponse(/ChangeWhetherShowSucPageInfo/);
  await phone.tap('成为推广员');
  await phone.waitFor('你已成为推广员');
  await noted;
  await phone.open(`${PROMOTION}/extension-audit`);
  await phone.waitFor('预计赚');
  expect(await phone.shown('你已成为推广员').count()).toBe(0);
  await phone.close();
});

test('an applicant is refused with a reason, applies again and is accepted', async () => {
  const { account, phone } = await openPlan({ needsReview: true });
  const decide = async (decision) => {
    await phone.tap('提交申请');
    await phone.waitFor('申请已提交');
    await asOwner(`PUT /api/admin/promoters/${account.userId}`, decision);
    await phone.open(`${PROMOTION}/extension-audit`);
  };
  await phone.tap('申请成为推广员');
  await phone.page.getByLabel('真实姓名').fill('测试');
  await phone.page.getByLabel('打算怎样推广').fill('发给同事');
  await decide({ state: 'refused', reason: '请写详细些' });
  await phone.waitFor('上次申请未通过：请写详细些');
  await decide({ state: 'approved', reason: '' });
  await phone.waitFor('你已成为推广员');
  await phone.close();
});

test('a splash leaves by itself, a banner stays and leads on, and both are counted', async () => {
  const [model] = (await asOwner('GET /api/admin/adverts')).items;
  const jump = { objectType: 8, objectId: 'https://example.com/' };
  for (const form of ['splash', 'banner']) {
    const advert = { title: form, form, pageCode: 'courses', audience: 'all', isOn: true, jump };
    await asOwner('POST /api/admin/adverts', { ...model, ...advert });
  }
  const phone = await openPhone(browser, product);
  await phone.context.route('https://example.com/', (route) => route.fulfill({ body: '' }));
  await phone.open('/pages/select-course/select-course');
  await phone.waitFor('跳过');
  const picture = phone.page.getByRole('img', { name: 'splash' });
  expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await phone.screenshot('journey/splash');
  await phone.shown('跳过').waitFor({ state: 'detached' });
  await phone.screenshot('journey/banner');
  const counted = phone.page.waitForResponse(/CreateBrowseRecord/);
  await phone.page.getByRole('link', { name: 'banner' }).click();
  await counted;
  await phone.page.waitForURL(/third-party/);
  expect((await asOwner('GET /api/admin/adverts')).items.slice(0, 2)).toMatchObject([
    { title: 'banner', viewCount: 1, clickCount: 1 },
    { title: 'splash', viewCount: 1, clickCount: 0 },
  ]);
  await phone.close();
});
