import fs from 'node:fs';
import Taro from '@tarojs/taro';
import { isUploadingPhotos } from '@app/features/question-view/photo-uploads';
import PractisePage from '@app/pages-examine/do-exercise/chapter-exercises-test';
import { stored } from '@app/lib/stored-state';
import { call, DEMO, mountPage, sharedLogin, sharedServer, waitFor } from '@tests/support/pages';
import { enrolledLearner } from '@tests/support/pages/enrolled-learner';
import { later } from './scripted-network';

const TEST_PAPER = '/api/consumer-pc/TestPaper';
const PHOTO = new Uint8Array(fs.readFileSync('server/modules/files/demo-assets/logo.png'));

test('photos join an essay once there is a network, and its text stays throughout', async () => {
  const [bank] = await call(sharedServer, 'GET /api/admin/banks', await sharedLogin(DEMO.owner));
  const account = await enrolledLearner();
  const { token } = account;
  const body = { scopeId: bank.id, type: 'essay', mode: 'continue' };
  const { attemptId: id } = await call(sharedServer, `POST ${TEST_PAPER}/StartPractice`, {
    body,
    token,
  });
  const page = await mountPage(PractisePage, { account, query: { id } });
  await page.input('我的作答', '见照片');

  const connection = jest.spyOn(stored.isConnected, 'get').mockReturnValue(false);
  await page.tap('添加照片');
  await page.waitFor('照片暂时无法上传');
  connection.mockRestore();

  await page.tap('添加照片');
  const picker = await waitFor(
    () =>
      document.querySelector('input[type=file]') ?? Promise.reject(new Error('No picker opened')),
  );
  Object.defineProperty(picker, 'files', {
    value: [new File([PHOTO], '1.png'), new File([PHOTO], '2.png')],
  });
  const { request } = Taro;
  const upload = later();
  const network = jest.spyOn(Taro, 'request').mockImplementation(async (options) => {
    if (typeof options.data === 'object') await upload.promise;
    return request(options);
  });
  picker.dispatchEvent(new Event('change'));
  await waitFor(() => expect(isUploadingPhotos()).toBe(true));
  await page.tap('答题卡');
  await page.tap('完成练习');
  await page.waitFor('照片还在上传');
  upload.resolve();
  network.mockRestore();

  await waitFor(async () => {
    const { items } = await call(sharedServer, `GET ${TEST_PAPER}/GetAttempt`, {
      query: { id },
      token,
    });
    expect(items[0].answer.response).toEqual({
      kind: 'essay',
      text: '见照片',
      photoIds: [expect.any(String), expect.any(String)],
    });
  });
});
