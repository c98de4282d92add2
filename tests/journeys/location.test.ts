import { launchChromium, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';
import { MAP_ACCOUNTS, startMaps } from '@tests/support/stand-ins/maps';

const PRIVACY_SETTINGS = '/pages-my/setting-center/privacy-settings';
const IN_SHENZHEN = { longitude: 113.931234, latitude: 22.528765 };
const IN_SHENZHEN_GCJ02 = { longitude: 113.9361, latitude: 22.5257 };
const SHENZHEN = { province: '广东省', city: '深圳市' };
const OWNER_PHONE = '13900000000';

let maps, product, browser, mappedSchool;

beforeAll(async () => {
  maps = await startMaps();
  product = await startProduct({ settings: { ...maps.settings, DEMO: 'on' } });
  browser = await launchChromium();
  const details = ['mapped', '--name', '行知网校', '--admin-phone', OWNER_PHONE];
  await product.cli(['school', 'create', ...details], { ADMIN_PASSWORD: DEMO.password });
  mappedSchool = { origin: product.origin, school: 'mapped' };
  const owner = await logIn(mappedSchool, OWNER_PHONE);
  await call(mappedSchool, 'PUT /api/admin/providers/tencent-map', {
    token: owner.token,
    body: { version: null, values: MAP_ACCOUNTS['tencent-map'] },
  });
}, 180_000);
afterAll(() => Promise.all([browser.close(), product.close(), maps.close()]));

/** The demo school has no map provider. */
const demoSchool = () => ({ origin: product.origin, school: 'demo' });

test('a browser that has granted its location is converted to GCJ-02 and shown its city', async () => {
  const phone = await openPhone(browser, mappedSchool, { account: OWNER_PHONE });
  await phone.context.grantPermissions(['geolocation']);
  await phone.context.setGeolocation(IN_SHENZHEN);
  const asked = phone.page.waitForResponse('**/Address/Address?*');
  await phone.open('/pages/index/index');
  // Unconverted, the longitude would round to 113.93.
  expect((await asked).url()).toContain('Lng=113.94&Lat=22.53');

  await phone.open(PRIVACY_SETTINGS);
  await phone.waitFor('广东省 深圳市');
  await phone.close();
});

test('an event refuses someone who is far away, and gives a guest on site a link to pass on', async () => {
  const { token } = await logIn(mappedSchool, OWNER_PHONE);
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const { id } = await call(mappedSchool, 'POST /api/admin/site-events', {
    token,
    body: {
      title: '考前见面会',
      address: '南山校区',
      startsAt: inHours(-1),
      endsAt: inHours(1),
      point: IN_SHENZHEN_GCJ02,
      radiusMetres: 100,
    },
  });
  const phone = await openPhone(browser, mappedSchool, { account: OWNER_PHONE });
  await phone.context.grantPermissions(['geolocation']);
  await phone.context.setGeolocation({ ...IN_SHENZHEN, latitude: IN_SHENZHEN.latitude + 0.1 });
  await phone.open('/pages-index/sign-in/index', { id });
  await phone.tap('立即签到');
  await phone.waitFor('你距离现场约 11.1 公里');

  await phone.context.setGeolocation(IN_SHENZHEN);
  await phone.tap('立即签到');
  await phone.waitFor('第 1 位');
  await phone.waitFor('邀请同行的朋友签到');
  await phone.close();
});

test('an Android shell explains the prompt while it is open, and offers the settings after a refusal', async () => {
  const phone = await openPhone(browser, mappedSchool, { account: OWNER_PHONE });
  const methods: string[] = [];
  let answerPrompt;
  const results = {
    'bridge.methods': ['permission.check', 'permission.request', 'permission.openSettings'],
    'permission.check': { state: 'denied' },
    'permission.request': new Promise((resolve) => (answerPrompt = resolve)),
  };
  await phone.page.exposeFunction('askShell', async (message) => {
    const { id, method } = JSON.parse(message);
    methods.push(method);
    return { id, result: await results[method] };
  });
  await phone.page.addInitScript(`window.WangxiaoShell = {
    postMessage: (message) => askShell(message).then((reply) => WangxiaoBridge.receive(reply)),
  }`);

  await phone.open(PRIVACY_SETTINGS);
  await phone.page.getByRole('button', { name: /相机.*未开启/ }).click();
  await phone.waitFor('相机权限使用说明');
  answerPrompt({ state: 'denied-always' });
  await phone.waitFor('相机权限已被拒绝');
  expect(await phone.shown('相机权限使用说明').count()).toBe(0);
  await phone.tap('立即设置');
  await phone.settle();
  expect(methods).toContain('permission.openSettings');
  await phone.close();
});

describe.each(MINI_PROGRAMS)('%s', (name) => {
  const [scope, locationApi] =
    name === 'weapp'
      ? ['scope.userFuzzyLocation', 'getFuzzyLocation']
      : ['scope.userLocation', 'getLocation'];
  let app, authSetting;

  afterEach(() => {
    app.close();
    expect([...app.errors, ...app.failedCalls]).toEqual([]);
  });

  async function install(site, { isGranted = undefined, account = undefined, ...handlers }) {
    authSetting = { [scope]: isGranted };
    app = await launchMiniProgram(name, site, {
      account,
      handlers: {
        getSetting: () => ({ authSetting }),
        [locationApi]: () => IN_SHENZHEN,
        authorize: () => void (authSetting[scope] = true),
        openSetting: () => ({ authSetting }),
        ...handlers,
      },
    });
  }

  /** The launch looks at the permission a moment after the first screen. */
  async function launch() {
    await app.open('/pages/index/index');
    while (app.callsTo('getSetting').length === 0) await app.settle();
    await app.settle();
  }

  const stored = (key, school = 'mapped') => app.storage[`${school}:${key}`] ?? null;

  test('a launch with the permission stores the position and the city', async () => {
    await install(mappedSchool, { isGranted: true });
    await launch();
    expect(app.callsTo(locationApi)).toMatchObject([{ type: 'gcj02' }]);
    expect([stored('Position'), stored('City')]).toEqual([IN_SHENZHEN, SHENZHEN]);
  });

  test('a launch in a school without a map provider has a position and no city', async () => {
    await install(demoSchool(), { isGranted: true });
    await launch();
    expect([stored('Position', 'demo'), stored('City', 'demo')]).toEqual([IN_SHENZHEN, null]);
  });

  test('a launch without the permission asks nothing, and forgets the last city', async () => {
    await install(mappedSchool, {});
    app.storage['mapped:City'] = SHENZHEN;
    await launch();
    expect(['authorize', 'showModal', locationApi].flatMap(app.callsTo)).toEqual([]);
    expect(stored('City')).toBeNull();
  });

  if (name === 'weapp') {
    test('a launch does not raise the privacy prompt for a permission granted earlier', async () => {
      const getPrivacySetting = () => ({ needAuthorization: true });
      await install(mappedSchool, { isGranted: true, getPrivacySetting });
      await launch();
      expect(app.callsTo(locationApi)).toEqual([]);
    });
  }

  test('allowing the location in the privacy settings shows the city', async () => {
    await install(mappedSchool, { account: OWNER_PHONE });
    await app.open(PRIVACY_SETTINGS);
    await app.waitFor('未开启');
    await app.tap('位置');
    await app.waitFor('广东省 深圳市');
    expect(app.callsTo('authorize')).toMatchObject([{ scope }]);
  });

  test('a refusal offers the settings, and what is allowed there takes effect', async () => {
    function authorize() {
      authSetting[scope] = false;
      throw new Error('auth deny');
    }
    await install(mappedSchool, { account: OWNER_PHONE, authorize });
    await app.open(PRIVACY_SETTINGS);
    await app.waitFor('未开启');
    await app.tap('位置');
    await app.waitFor('已拒绝');
    expect(app.callsTo('showModal')).toMatchObject([
      { title: '无法使用位置', confirmText: '立即设置' },
    ]);
    expect(app.callsTo('openSetting')).toHaveLength(1);
    expect(app.callsTo(locationApi)).toEqual([]);

    await app.hide();
    authSetting[scope] = true;
    await app.show();
    await app.waitFor('广东省 深圳市');
  });

  test('the export is downloaded and opened with the menu that saves it', async () => {
    await install(mappedSchool, { account: OWNER_PHONE, openDocument: () => undefined });
    await app.open(PRIVACY_SETTINGS);
    await app.waitFor('导出我的数据');
    await app.tap('导出我的数据');
    const [opened] = app.callsTo('openDocument');
    expect(opened).toMatchObject({ fileType: 'xlsx', showMenu: true });
    expect(app.downloads.get(opened.filePath).subarray(0, 2).toString()).toBe('PK');
  });
});
