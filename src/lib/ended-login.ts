import { confirm } from '@app/platform/feedback';
import { messages } from './messages';
import { goHome, navigate } from './navigation';
import { adoptStoredSession, clearSession, currentCredentials, useSession } from './session';

let isExplaining = false;

/** Another tab of the browser may have logged in again, and its login must be left alone. */
function isCurrentLogin(loginId: string | undefined): boolean {
  adoptStoredSession();
  return useSession.getState().isLoggedIn && currentCredentials().uniqueLoginId === loginId;
}

/** Says once why a login was ended from elsewhere, then logs out and goes to login or home. */
export async function leaveEndedLogin(loginId: string | undefined, reason: string): Promise<void> {
  if (isExplaining || !isCurrentLogin(loginId)) return;
  isExplaining = true;
  const wantsLogin = await confirm({
    title: messages.noticeTitle,
    content: reason,
    confirmText: '重新登录',
  }).finally(() => (isExplaining = false));

  if (isCurrentLogin(loginId)) clearSession();
  if (useSession.getState().isLoggedIn) return;
  await (wantsLogin ? navigate('login', {}) : goHome());
}
