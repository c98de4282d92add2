import { type ReactElement, useEffect } from 'react';
import { SmsCodeFields } from '@app/features/verification/sms-code-fields';
import { useSmsCode } from '@app/features/verification/use-sms-code';
import { maskPhone } from '@app/lib/format';
import { redirect } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { QueryView } from '@app/ui/query-view';
import { AccountForm } from './account-form';
import { PROFILE_CALLS, useMyProfile } from './profile-queries';
import { SharedDemoNotice } from './shared-demo-notice';
import { showRefusal } from './show-refusal';

/** Moves on to the new number as soon as the server has no need of the old one. */
export function OldPhoneScreen(): ReactElement {
  const profile = useMyProfile();
  const mayMoveOn = profile.data?.mayBindPhone;

  useEffect(() => {
    if (mayMoveOn) void redirect('newPhone');
  }, [mayMoveOn]);

  return (
    <QueryView query={profile}>
      {({ phone, isSharedDemo }) =>
        isSharedDemo ? <SharedDemoNotice subject="手机号" /> : phone && <ProofForm phone={phone} />
      }
    </QueryView>
  );
}

function ProofForm({ phone }: { phone: string }): ReactElement {
  const sms = useSmsCode(phone, 'old-phone');
  const prove = useApiMutation('POST /api/consumer-uc/User/ProveOldPhone', {
    invalidates: PROFILE_CALLS,
    toastError: false,
    onError: (error) => showRefusal(error, sms),
  });

  async function submit(): Promise<void> {
    if (await sms.validate()) prove.mutate({ body: { code: sms.code } });
  }

  return (
    <AccountForm
      heading="验证当前手机号"
      explanation={`验证码将发送到 ${maskPhone(phone)}`}
      action="下一步"
      hint="验证通过后，请在 10 分钟内绑定新号码"
      isSubmitting={prove.isPending}
      onSubmit={submit}
    >
      <SmsCodeFields sms={sms} validatePhone={() => true} />
    </AccountForm>
  );
}
