import type { ReactElement } from 'react';
import { VERIFICATION_CODE_LENGTH } from '@app/lib/constants';
import { Image, Pressable } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Field } from '@app/ui/field';
import { NoticeBar } from '@app/ui/notice-bar';
import styles from './sms-code-fields.module.scss';
import type { SmsCode } from './use-sms-code';
import type { SmsSender } from './use-sms-sender';

const IMAGE_CODE_LENGTH = 4;

interface SmsCodeFieldsProps {
  sms: SmsCode;
  /** Asked before sending. The form's own phone field says what is wrong. */
  validatePhone(): boolean;
}

function sendCaption({ secondsToResend, hasSent }: SmsSender): string {
  if (secondsToResend > 0) return `${secondsToResend} 秒后重发`;
  return hasSent ? '重新获取' : '获取验证码';
}

/** The SMS code with its send button, below an image code when the server asks for one. */
export function SmsCodeFields({ sms, validatePhone }: SmsCodeFieldsProps): ReactElement {
  const { sender } = sms;
  const { image, sandboxCode } = sender;

  function send(): void {
    if (!sender.isSending && validatePhone()) sender.send();
  }

  return (
    <>
      {image.url && (
        <Field
          label="图形验证码"
          placeholder="请输入图中数字"
          kind="digits"
          autoComplete="off"
          autoFocus
          maxLength={IMAGE_CODE_LENGTH}
          value={image.answer}
          error={image.error}
          onChange={image.setAnswer}
          onConfirm={send}
          trailing={
            <Pressable
              label="换一张图片。无法看图时，可以 10 分钟后直接获取验证码，或改用密码登录"
              onPress={() => image.renew()}
            >
              <Image
                src={image.url}
                alt=""
                className={styles.image}
                onError={() => image.setError('图片没有加载出来，请点击图片重试')}
              />
            </Pressable>
          }
        />
      )}
      <Field
        label="短信验证码"
        placeholder="请输入验证码"
        kind="digits"
        autoComplete="one-time-code"
        maxLength={VERIFICATION_CODE_LENGTH}
        value={sms.code}
        error={sms.error}
        onChange={sms.setCode}
        trailing={
          <Button
            variant="text"
            className={styles.send}
            loading={sender.isSending}
            disabled={sender.secondsToResend > 0}
            onPress={send}
          >
            {sendCaption(sender)}
          </Button>
        }
      />
      {sandboxCode && (
        <NoticeBar
          icon="info"
          className={styles.sandbox}
          action={{ text: '填入', onPress: () => sms.setCode(sandboxCode) }}
        >
          {`演示不发短信，验证码是 ${sandboxCode}`}
        </NoticeBar>
      )}
    </>
  );
}
