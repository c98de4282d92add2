import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { api } from '@app/lib/api';
import { errorMessage } from '@app/lib/api-error';
import { useSession } from '@app/lib/auth';
import { redirect } from '@app/lib/navigation';
import { toast } from '@app/platform/feedback';
import { EmptyState } from '@app/ui/empty-state';
import { acceptLogin, pageBeforeWechat, pendingTicket, returnFromWechat } from './login-steps';

interface Authorisation {
  code: string;
  state: string;
}

/** Someone who is logged in went to WeChat in order to link it. */
async function finish(query: Authorisation): Promise<void> {
  const body = await api('GET /api/consumer-uc/User/wechat_official_info_by_code', { query });
  if (useSession.getState().isLoggedIn) {
    await api('POST /api/consumer-uc/User/LinkIdentity', { body });
    toast('已绑定');
    return returnFromWechat();
  }
  const outcome = await api('POST /api/consumer-uc/User/RegisterAndLoginRedis', { body });
  if (outcome.state === 'needs-phone') {
    pendingTicket.set(outcome.ticket);
    return redirect('bindPhone');
  }
  acceptLogin(outcome);
  return returnFromWechat();
}

function logInByPhone(): Promise<void> {
  return redirect('login', { weinLogin: -1, redirect: pageBeforeWechat.get() ?? undefined });
}

/** WeChat sends a person who refused back without a code. */
export function WechatReturnScreen({ code, state }: Partial<Authorisation>): ReactElement {
  const { isLoggedIn } = useSession();
  const { mutate, error } = useMutation({ mutationFn: finish });

  useEffect(() => {
    if (code && state) mutate({ code, state });
  }, [code, state, mutate]);

  if (code && state && !error) return <EmptyState icon="shield" title="正在确认微信身份…" />;
  return (
    <EmptyState
      icon="alert"
      title="没有完成微信授权"
      description={error ? errorMessage(error) : '不授权也可以用手机号登录和学习'}
      action={
        isLoggedIn
          ? { text: '返回', onPress: () => void returnFromWechat() }
          : { text: '用手机号登录', onPress: () => void logInByPhone() }
      }
    />
  );
}
