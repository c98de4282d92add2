import sharp from 'sharp';
import { launchChromium, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { call, DEMO, logIn, newLearner, startProduct } from '@tests/support/product';

const SETTINGS = 'pages-my/setting-center';

let product, browser, owner;

beforeAll(async () => {
  product = await startProduct();
  owner = await logIn(product, DEMO.owner);
  browser = await launchChromium();
}, 180_000);
afterAll(() => Promise.all([browser.close(), product.close()]));

/** Grainy, so that it is as heavy as a camera's. */
const photo = () =>
  sharp({
    create: {
      width: 3000,
      height: 1500,
      channels: 3,
      background: '#2380FF',
      noise: { type: 'gaussian', mean: 128, sigma: 20 },
    },
  })
    .jpeg({ quality: 95 })
    .toBuffer();

/** The file that a learner last sent as their avatar, whether or not it awaits review. */
async function avatarOf({ token }) {
  const profile = await call(product, 'GET /api/consumer-uc/User/GetMyProfile', { token });
  const id = profile.awaitingReview.avatarId ?? profile.avatarId;
  return call(product, `GET /api/admin/files/${id}`, { token: owner.token });
}

test('a learner taps their way from the my tab to a new avatar, which the browser scales down', async () => {
  const account = await newLearner(product);
  const phone = await openPhone(browser, product, { account });
  await phone.open('/pages/my/index');
  await phone.tap('设置');
  await phone.tap('个人信息');

  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.tap('头像')]);
  const saved = phone.page.waitForResponse('**/User/Update');
  await chooser.setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  expect((await saved).status()).toBe(200);

  const avatar = await avatarOf(account);
  expect(avatar).toMatchObject({ width: 2048, height: 1024 });
  await phone.page.locator(`img[src*="${avatar.id}"]`).last().waitFor();
  await phone.close();
});

describe.each(MINI_PROGRAMS)('%s', (name) => {
  let app;
  afterEach(() => {
    app.close();
    expect([...app.errors, ...app.failedCalls]).toEqual([]);
  });

  async function openInformation(account, pick) {
    const handlers = {
      [name === 'weapp' ? 'chooseMedia' : 'chooseImage']: pick,
      getImageInfo: () => ({ width: 4096, height: 3072 }),
      compressImage: () => ({ tempFilePath: 'tmp://compressed' }),
      openSetting: () => ({}),
    };
    app = await launchMiniProgram(name, product, { account, handlers });
    await app.open(`${SETTINGS}/user-information`);
    await app.waitFor('头像');
  }

  test('a chosen photo is compressed and becomes the avatar', async () => {
    const account = await newLearner(product);
    const tempFilePath = 'tmp://chosen';
    await openInformation(account, () => ({
      tempFiles: [{ tempFilePath }],
      tempFilePaths: [tempFilePath],
    }));
    app.downloads.set(
      'tmp://compressed',
      await sharp(await photo())
        .resize(64)
        .toBuffer(),
    );
    await app.tap('头像');

    expect(app.callsTo('compressImage')).toMatchObject([
      { src: tempFilePath, compressedWidth: 2048 },
    ]);
    expect(await avatarOf(account)).toMatchObject({ width: 64 });
  });

  test('a refused permission is explained, with a way to the settings', async () => {
    await openInformation(await newLearner(product), () => {
      throw new Error('auth deny');
    });
    await app.tap('头像');
    expect(app.callsTo('showModal').at(-1)).toMatchObject({ title: '无法选择图片' });
    expect(app.callsTo('openSetting')).toHaveLength(1);
  });

  test('checking for an update reports that none was found', async () => {
    app = await launchMiniProgram(name, product);
    await app.open(`${SETTINGS}/about-us`);
    await app.tap('检查更新');
    expect(app.callsTo('showToast')).toMatchObject([{ title: '没有发现新版本' }]);
  });
});
