import { type ReactElement, useState } from 'react';
import { PhoneField, usePhoneEntry } from '@app/features/verification/phone-field';
import { SmsCodeFields } from '@app/features/verification/sms-code-fields';
import { useSmsCode } from '@app/features/verification/use-sms-code';
import { maskPhone } from '@app/lib/format';
import { goBack } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Field } from '@app/ui/field';
import type { MIN_PASSWORD_LENGTH } from '@contract/staff';
import { AccountForm } from './account-form';
import { PROFILE_CALLS } from './profile-queries';
import { showRefusal } from './show-refusal';

const MIN_LENGTH: typeof MIN_PASSWORD_LENGTH = 8;

interface PasswordFormProps {
  heading: string;
  /** Without it, the form asks for one. */
  ownPhone?: string;
}

/** Sets the password of whoever holds a phone. */
export function PasswordForm({ heading, ownPhone }: PasswordFormProps): ReactElement {
  const phone = usePhoneEntry(ownPhone);
  const sms = useSmsCode(phone.value, 'password');
  const [password, setPassword] = useState('');
  const [passwordError, setPasswordError] = useState<string>();
  const change = useApiMutation('PUT /api/consumer-uc/User/ChangePhoneOrPassword', {
    invalidates: PROFILE_CALLS,
    toastError: false,
    onError: (error) => showRefusal(error, sms, ownPhone ? undefined : phone),
    onSuccess() {
      toast(ownPhone ? '密码已设置' : '密码已重置，请用新密码登录');
      return goBack();
    },
  });

  async function submit(): Promise<void> {
    const isLongEnough = password.length >= MIN_LENGTH;
    setPasswordError(isLongEnough ? undefined : `密码至少要有 ${MIN_LENGTH} 位`);
    const isPhoneGood = phone.validate();
    if (!(await sms.validate()) || !isPhoneGood || !isLongEnough) return;
    change.mutate({ body: { change: 'password', phone: phone.value, code: sms.code, password } });
  }

  return (
    <AccountForm
      heading={heading}
      explanation={`验证码将发送到${ownPhone ? ` ${maskPhone(ownPhone)}` : '账号绑定的手机号'}`}
      action="保存新密码"
      hint="保存后，其他设备需要重新登录"
      isSubmitting={change.isPending}
      onSubmit={submit}
    >
      {!ownPhone && <PhoneField label="手机号" phone={phone} />}
      <SmsCodeFields sms={sms} validatePhone={() => phone.validate()} />
      <Field
        label="新密码"
        placeholder={`至少 ${MIN_LENGTH} 位`}
        kind="password"
        autoComplete="new-password"
        maxLength={128}
        value={password}
        error={passwordError}
        onChange={(typed) => {
          setPassword(typed);
          setPasswordError(undefined);
        }}
      />
    </AccountForm>
  );
}
