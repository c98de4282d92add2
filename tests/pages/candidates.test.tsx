import SitesPage from '@app/pages-activity/exam-room-list/exam-room-list';
import SitePage from '@app/pages-activity/pages-exam-room-introduce/pages-exam-room-introduce';
import SharePage from '@app/pages-activity/test-student-serve/learning-share';
import ServicePage from '@app/pages-activity/test-student-serve/test-student-serve-details';
import ArticlePage from '@app/pages-activity/test-student-serve/test-student-serve-graphicDetails';
import { call, DEMO, sharedLogin, sharedServer } from '@tests/support/pages';
import { hasLeft, idOf, newVisitor } from '@tests/support/pages/visitor';
import { orderProduct, payInSandbox } from '@tests/support/product/ordering';

const MY_SITES = 'GET /api/consumer-oc/Site/collect_site_list';

test('a site is collected, and let go again', async () => {
  const [visitor, id] = [await newVisitor(), idOf(SitePage)];
  const page = await visitor.open(SitePage, { id });
  await page.tap('收藏');
  await visitor.expectOf(MY_SITES, {}, { items: [{ id }] });
  const list = await visitor.open(SitesPage);
  await list.tap('我的收藏');
  await list.tap((await visitor.send(MY_SITES)).items[0].title);
  expect(list.navigations).toMatchObject([{ url: expect.stringContaining(id) }]);

  await (await visitor.open(SitePage, { id })).tap('已收藏');
  await visitor.expectOf(MY_SITES, {}, { items: [] });
});

test('an article is liked, and its paid part is read once it is bought', async () => {
  const { token } = await sharedLogin(DEMO.owner);
  const asOwner = (name, body?) => call(sharedServer, name, { token, body });
  const model = await asOwner(`GET /api/admin/articles/${idOf(ArticlePage)}`);
  const terms = { title: '付费图文', priceFen: 300, body: '<p>买了才能读的话</p>' };
  const { id } = await asOwner('POST /api/admin/articles', { ...model, ...terms });
  await asOwner(`POST /api/admin/offerings/${id}/publish`, {});

  const visitor = await newVisitor();
  const preview = await visitor.open(ArticlePage, { id });
  await preview.tap('赞 0');
  await visitor.expectOf('GET /api/consumer-pc/Article/GetArticle', { id }, { likeCount: 1 });
  expect(preview.text()).not.toContain('买了才能读的话');
  await preview.tap('立即购买');
  await hasLeft(preview);
  expect(preview.navigations[0].url).toContain(`id=${id}&productType=article`);

  await payInSandbox(sharedServer, visitor, await orderProduct(sharedServer, visitor, id));
  await (await visitor.open(ArticlePage, { id })).waitFor('买了才能读的话');
});

test('a service’s tool opens its page, and its code is shown face to face', async () => {
  const [{ open }, id] = [await newVisitor(), idOf(ServicePage)];
  const service = await open(ServicePage, { id });
  await service.tap('查考点');
  await hasLeft(service);
  expect(service.navigations[0].url).toContain('exam-room-list');

  const sharing = await open(SharePage, { id });
  await sharing.tap('面对面扫码');
  expect((await sharing.findByAltText('二维码')).getAttribute('src')).toMatch(/^data:image/);
});
