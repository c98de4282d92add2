import { clearSession, currentCredentials, useSession } from '@app/lib/session';
import { readStorage, writeStorage } from '@app/lib/storage';
import { stored } from '@app/lib/stored-state';
import { authorization } from '@app/lib/token';
import NotFoundPage from '@app/pages/not-found/not-found';
import { mountPage, newLearner, sharedServer, waitFor } from '@tests/support/pages';
import { storeLogin } from '@tests/support/pages/device';

test('a guest’s forgotten tab does not undo another tab’s login when the network returns', async () => {
  const account = await newLearner(sharedServer);
  // Leaves only the refresh cookie, which tabs share.
  storeLogin(account);
  clearSession();
  await mountPage(NotFoundPage);
  await waitFor(() => expect(stored.guestId.get()).not.toBeNull());

  writeStorage('userId', account.userId);
  writeStorage('token', account.token);
  stored.isConnected.set(false);
  stored.isConnected.set(true);
  await authorization();

  expect(readStorage('userId')).toBe(account.userId);
  expect(readStorage('token')).toBe(currentCredentials().token);
  expect(useSession.getState().userId).toBe(account.userId);
});
