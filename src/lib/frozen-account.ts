import { alert } from '@app/platform/feedback';
import { messages } from './messages';
import { goHome } from './navigation';
import { clearSession, useSession } from './session';

let isExplaining = false;

/** Tells a frozen learner once, however many calls were refused, then logs out and goes home. */
export async function leaveFrozenAccount(): Promise<void> {
  if (isExplaining || !useSession.getState().isLoggedIn) return;
  isExplaining = true;
  await alert({ title: messages.noticeTitle, content: messages.accountFrozen });
  isExplaining = false;
  clearSession();
  await goHome();
}
