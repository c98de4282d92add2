import { VERIFICATION_CODE_LENGTH } from './constants';
import { messages } from './messages';

const matches =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text);

export const isMobile = matches(/^1[2-9]\d{9}$/);
export const isLandline = matches(/^\d{3,4}-\d{7,8}(-\d{1,6})?$/);
export const isIdCard = matches(
  /^[1-9]\d{5}(18|19|20)\d{2}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])\d{3}[\dXx]$/,
);
export const isLicencePlate = matches(
  /^[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼使领][A-Z][A-HJ-NP-Z\d]{4,5}[A-HJ-NP-Z\d挂学警港澳]$/,
);
export const isAmount = matches(/^(0|[1-9]\d*)(\.\d{1,2})?$/);
export const isEmail = matches(/^[\w.+-]+@[a-z\d-]+(\.[a-z\d-]+)+$/i);
export const isNumber = matches(/^-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/);
export const isDigits = matches(/^\d+$/);
export const isChinese = matches(/^[\u3400-\u9fff]+$/);
export const isLetters = matches(/^[a-z]+$/i);
export const isLettersOrDigits = matches(/^[a-z\d]+$/i);
export const isHexColor = matches(/^#([\da-f]{3}|[\da-f]{6})$/i);
export const isExternal = matches(/^(https?:|mailto:|tel:)/i);
export const isId = matches(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i);

export const phoneError = (phone: string): string | undefined =>
  isMobile(phone) ? undefined : '请输入正确的 11 位手机号';

export function isVerificationCode(text: string, length = VERIFICATION_CODE_LENGTH): boolean {
  return isDigits(text) && text.length === length;
}

/**
 * The lower-case host of an http(s) address, or undefined for anything else. An address with a
 * user name or a backslash before its path is refused, since it can pass for another host.
 */
export function hostOf(url: string): string | undefined {
  return /^https?:\/\/([a-z\d\u3400-\u9fff.-]+)(:\d{1,5})?([/?#].*)?$/i
    .exec(url)?.[1]
    ?.toLowerCase();
}

export function isUrl(text: string): boolean {
  return hostOf(text) !== undefined;
}

/** A day that exists, written `2026-05-09` or `2026/5/9`. */
export function isIsoDate(text: string): boolean {
  const [, year, month, day] = (/^(\d{4})[-/](\d{1,2})[-/](\d{1,2})$/.exec(text) ?? []).map(Number);
  if (!year || !month || !day) return false;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/** A day, with or without a time of day. */
export function isDate(text: string): boolean {
  const timeOfDay = /[ T]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/;
  return isIsoDate(text.replace(timeOfDay, ''));
}

/** Text that holds a JSON object or array. */
export function isJsonString(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null;
  } catch {
    return false;
  }
}

export function isInRange(value: number, min: number, max: number): boolean {
  return value >= min && value <= max;
}

/** Counts an emoji as one character. */
export function hasLengthInRange(text: string, min: number, max: number): boolean {
  return isInRange(Array.from(text).length, min, max);
}

export interface SharePayload {
  /** 0 is text, image and link; 1 text; 2 an image; 5 a mini-program. */
  shareType: 0 | 1 | 2 | 5;
  shareText?: string;
  image?: string;
}

/** Why the payload cannot be shared, if it cannot. */
export function shareProblem({ shareType, shareText, image }: SharePayload): string | undefined {
  if ((shareType === 0 || shareType === 1) && !shareText) return messages.shareTextMissing;
  if ((shareType === 0 || shareType === 2) && !image) return messages.shareImageMissing;
  return undefined;
}

/** An id from a link, which anyone may have edited. A malformed one is dropped. */
export function asId(given: string | null | undefined): string | undefined {
  return given && isId(given) ? given : undefined;
}
