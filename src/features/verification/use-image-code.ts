import { useState } from 'react';
import { callUrl } from '@app/lib/send-call';
import { stored } from '@app/lib/stored-state';

export interface ImageCode {
  /** Undefined until the server has asked for an image code for this phone. */
  url: string | undefined;
  answer: string;
  error: string | undefined;
  setAnswer(answer: string): void;
  setError(error: string): void;
  /** Shows a new image and empties the answer. */
  renew(error?: string): void;
  dismiss(): void;
}

interface Challenge {
  phone: string;
  time: number;
  answer: string;
  error?: string;
}

export function useImageCode(phone: string): ImageCode {
  const tenantId = stored.tenantInfo.use()?.id;
  const [latest, setLatest] = useState<Challenge>();
  const challenge = latest?.phone === phone ? latest : undefined;
  const change = (changes: Partial<Challenge>): void =>
    setLatest((before) => before && { ...before, ...changes });

  return {
    url:
      challenge &&
      tenantId &&
      callUrl('GET /api/consumer-uc/User/GetVerificationCodeImageByPhoneT/{tenantId}', {
        params: { tenantId },
        query: { phone, time: challenge.time },
      }),
    answer: challenge?.answer ?? '',
    error: challenge?.error,
    setAnswer: (answer) => change({ answer, error: undefined }),
    setError: (error) => change({ error }),
    renew: (error) => setLatest({ phone, time: Date.now(), answer: '', error }),
    dismiss: () => setLatest(undefined),
  };
}
