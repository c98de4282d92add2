import { joinHubRoom, onHubMessage } from '@app/lib/hub-messages';
import { stored } from '@app/lib/stored-state';
import MyPage from '@app/pages/my/index';
import { mountPage, waitFor } from '@tests/support/pages';

afterEach(() => jest.restoreAllMocks());

test('a guest is connected as their temporary user while a screen wants a room', async () => {
  const sent = jest.spyOn(WebSocket.prototype, 'send');
  const warned = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  const greeted = jest.fn();
  const page = await mountPage(MyPage);
  await page.waitFor('未登录');

  onHubMessage('initialization', greeted);
  const leave = joinHubRoom('cellar', '1');
  await waitFor(() => expect(greeted).toHaveBeenCalled());
  expect(greeted.mock.calls[0][0]).toMatchObject({
    userId: stored.guestId.get(),
    isTemporary: true,
  });
  expect(warned.mock.calls.flat().join()).toContain('没有“cellar”这类房间');

  leave();
  await waitFor(() => expect(sent.mock.contexts[0].readyState).toBe(WebSocket.CLOSED));
});
