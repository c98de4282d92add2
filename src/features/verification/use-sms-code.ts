import { useRef, useState } from 'react';
import { api } from '@app/lib/api';
import { errorMessage } from '@app/lib/api-error';
import { isMobile, isVerificationCode } from '@app/lib/validate';
import type { SmsPurpose } from '@contract/verification';
import { type SmsSender, useSmsSender } from './use-sms-sender';

export interface SmsCode {
  sender: SmsSender;
  code: string;
  error: string | undefined;
  setCode(code: string): void;
  setError(error: string): void;
  /** Whether the code is worth submitting. If not, the field says why. */
  validate(): Promise<boolean>;
}

interface Check {
  claim: string;
  problem: Promise<string | null>;
}

/** The state behind `SmsCodeFields`. A form holds it, so that it outlasts a switch of tabs. */
export function useSmsCode(phone: string, purpose: SmsPurpose): SmsCode {
  const [code, setTypedCode] = useState('');
  const [error, setError] = useState<string>();
  const lastCheck = useRef<Check>();

  const sender = useSmsSender({
    phone,
    purpose,
    onSent: () => setCode(''),
    onProblem: setError,
  });

  /** A wrong code costs an attempt, so typing it and then submitting it share one answer. */
  async function check(candidate: string): Promise<boolean> {
    const claim = `${phone}:${candidate}`;
    if (lastCheck.current?.claim !== claim) {
      const query = { phone, purpose, code: candidate };
      const problem = api('GET /api/consumer-uc/User/IsCodeRight', { query }).then(
        (answer) => answer.problem,
      );
      lastCheck.current = { claim, problem };
    }
    const asked = lastCheck.current;
    try {
      const problem = await asked.problem;
      if (lastCheck.current === asked) setError(problem ?? undefined);
      return problem === null;
    } catch (failure) {
      lastCheck.current = undefined;
      setError(errorMessage(failure));
      return false;
    }
  }

  function setCode(typed: string): void {
    setTypedCode(typed);
    setError(undefined);
    if (isMobile(phone) && isVerificationCode(typed)) void check(typed);
    else lastCheck.current = undefined;
  }

  async function validate(): Promise<boolean> {
    if (isVerificationCode(code)) return isMobile(phone) && check(code);
    setError('请输入 6 位验证码');
    return false;
  }

  return { sender, code, error, setCode, setError, validate };
}
