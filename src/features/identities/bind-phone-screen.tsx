import { type ReactElement, useState } from 'react';
import { AgreementTick } from '@app/features/agreements/agreement-tick';
import { SmsCodeFields } from '@app/features/verification/sms-code-fields';
import { barePhone } from '@app/lib/format';
import { canGoBack, goBack, redirect } from '@app/lib/navigation';
import { Form, Text, View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { platformLogin } from '@app/platform/login';
import type { MiniProgramLogin } from '@app/platform/login/types';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { Field } from '@app/ui/field';
import styles from './bind-phone-screen.module.scss';
import { pageBeforeWechat, pendingTicket } from './login-steps';
import { PROVIDER_NAMES } from './providers';
import { type PhoneBinding, usePhoneBinding } from './use-phone-binding';

function startAgain(): Promise<void> {
  if (canGoBack()) return goBack();
  return redirect('login', { weinLogin: -1, redirect: pageBeforeWechat.get() ?? undefined });
}

export function BindPhoneScreen(): ReactElement {
  const ticket = pendingTicket.use();
  if (ticket) return <Binding ticket={ticket} />;
  return (
    <EmptyState
      icon="phone"
      title="请先授权登录"
      description="微信或抖音的授权在 10 分钟内有效，授权后再来绑定手机号"
      action={{ text: '去登录', onPress: () => void startAgain() }}
    />
  );
}

function Binding({ ticket }: { ticket: string }): ReactElement {
  const binding = usePhoneBinding(ticket);
  const [prefersSms, setPrefersSms] = useState(false);
  const miniProgram = platformLogin?.provider === 'wechat-official' ? undefined : platformLogin;

  return (
    <View className={styles.screen}>
      <Text heading={2} className={styles.title}>
        还差一步
      </Text>
      <View className={styles.reason}>
        绑定后即可一键登录。手机号已有账号的，课程和学习进度都还在；没有的会自动创建。
      </View>
      {miniProgram && !prefersSms ? (
        <ByAuthorisation login={miniProgram} binding={binding} onSms={() => setPrefersSms(true)} />
      ) : (
        <BySms binding={binding} />
      )}
      {binding.problem && (
        <View role="alert" className={styles.problem}>
          {binding.problem}
        </View>
      )}
      {binding.problem && (
        <Button block variant="text" onPress={() => void startAgain()}>
          换一种方式登录
        </Button>
      )}
    </View>
  );
}

function Agreement({ binding }: { binding: PhoneBinding }): ReactElement {
  const { hasAgreed, agreementError, setAgreed } = binding;
  return <AgreementTick checked={hasAgreed} error={agreementError} onChange={setAgreed} />;
}

interface ByAuthorisationProps {
  login: MiniProgramLogin;
  binding: PhoneBinding;
  onSms(): void;
}

function ByAuthorisation({ login, binding, onSms }: ByAuthorisationProps): ReactElement {
  const { PhoneTrigger, provider } = login;
  const caption = `使用${PROVIDER_NAMES[provider].brand}绑定的手机号`;
  const button = (
    <Button block size="large" loading={binding.isBinding} onPress={binding.validateAgreement}>
      {caption}
    </Button>
  );

  function fallBackToSms(): void {
    toast('没有获得手机号，请用验证码绑定');
    onSms();
  }

  // The platform must not ask for the number before the privacy policy is accepted.
  const mayAsk = binding.hasAgreed && !binding.isBinding;
  return (
    <>
      <Agreement binding={binding} />
      {mayAsk ? (
        <PhoneTrigger
          label={caption}
          onAuthorised={binding.bindByAuthorisation}
          onRefused={fallBackToSms}
        >
          {button}
        </PhoneTrigger>
      ) : (
        button
      )}
      <Button block size="large" variant="outline" className={styles.other} onPress={onSms}>
        用短信验证码绑定
      </Button>
    </>
  );
}

function BySms({ binding }: { binding: PhoneBinding }): ReactElement {
  return (
    <Form label="绑定手机号" onSubmit={() => void binding.bindBySms()}>
      <Field
        label="手机号"
        placeholder="请输入手机号"
        kind="phone"
        autoComplete="tel"
        maxLength={20}
        value={binding.phone}
        error={binding.phoneError}
        onChange={(typed) => binding.setPhone(barePhone(typed))}
      />
      <SmsCodeFields sms={binding.sms} validatePhone={binding.validatePhone} />
      <Agreement binding={binding} />
      <Button submit block size="large" loading={binding.isBinding}>
        绑定并登录
      </Button>
    </Form>
  );
}
