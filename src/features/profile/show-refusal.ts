import type { PhoneEntry } from '@app/features/verification/phone-field';
import type { SmsCode } from '@app/features/verification/use-sms-code';
import type { ApiError } from '@app/lib/api-error';
import { alert } from '@app/platform/feedback';

/** Puts a refusal beneath the field that it names. Others say what to do, so they stay until read. */
export function showRefusal(error: ApiError, sms: SmsCode, phone?: PhoneEntry): void {
  const { fields } = error.details;
  if (fields?.code) sms.setError(fields.code);
  else if (fields?.phone && phone) phone.setError(fields.phone);
  else void alert({ content: error.message });
}
