import { currentRuntime, currentSchool } from '@server/runtime/context';
import { sameText } from '@server/runtime/secrets';

interface BoundCode {
  phone: string;
  purpose: string;
  code: string;
}

/** Keyed, because anyone with a copy of the database could try every short code on a plain hash. */
export function hashCode({ phone, purpose, code }: BoundCode): string {
  const text = [currentSchool().id, phone, purpose, code].join(':');
  return currentRuntime().secrets.sign('verification-code', text);
}

export function matchesCode(claim: BoundCode, hash: string): boolean {
  return sameText(hashCode(claim), hash);
}
