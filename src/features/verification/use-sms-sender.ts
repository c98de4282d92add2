import { useState } from 'react';
import { type ApiError, errorMessage } from '@app/lib/api-error';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import type { SmsPurpose } from '@contract/verification';
import { secondsFromNow, useCountdown } from './use-countdown';
import { type ImageCode, useImageCode } from './use-image-code';

/** A longer wait is explained by its refusal instead of being counted down. */
const LONGEST_COUNTDOWN_SECONDS = 60;

export interface SmsSender {
  image: ImageCode;
  isSending: boolean;
  hasSent: boolean;
  secondsToResend: number;
  /** The code itself, in the demo school. */
  sandboxCode: string | undefined;
  send(): void;
}

interface Delivery {
  phone: string;
  resendAtMs: number;
  sandboxCode?: string;
}

interface SenderOptions {
  phone: string;
  purpose: SmsPurpose;
  onSent(): void;
  onProblem(message: string): void;
}

/** Asks for SMS codes, with an image code whenever the server wants one. */
export function useSmsSender({ phone, purpose, onSent, onProblem }: SenderOptions): SmsSender {
  const image = useImageCode(phone);
  const [latest, setLatest] = useState<Delivery>();
  const delivery = latest?.phone === phone ? latest : undefined;
  const secondsToResend = useCountdown(delivery?.resendAtMs ?? 0);

  function handleRefusal(error: ApiError, askedPhone: string): void {
    const { reason, fields, retryAfterSeconds = Infinity } = error.details;
    if (reason === 'image-code-required' || fields?.imageCode) {
      return image.renew(error.message);
    }
    // Whatever went wrong, the server has spent the image.
    image.dismiss();
    if (retryAfterSeconds <= LONGEST_COUNTDOWN_SECONDS) {
      setLatest({ phone: askedPhone, resendAtMs: secondsFromNow(retryAfterSeconds) });
    }
    onProblem(errorMessage(error));
  }

  const request = useApiMutation('POST /api/consumer-uc/User/SendVerificationCodeByPhone', {
    toastError: false,
    hint: false,
    onSuccess({ resendAfterSeconds, sandboxCode }, { query }) {
      setLatest({
        phone: query.phone,
        resendAtMs: secondsFromNow(resendAfterSeconds),
        sandboxCode,
      });
      image.dismiss();
      if (!sandboxCode) toast('验证码已发送');
      onSent();
    },
    onError: (error, { query }) => handleRefusal(error, query.phone),
  });

  return {
    image,
    isSending: request.isPending,
    hasSent: delivery !== undefined,
    secondsToResend,
    sandboxCode: delivery?.sandboxCode,
    send: () => request.mutate({ query: { phone, purpose, imageCode: image.answer || undefined } }),
  };
}
