import type { StaffMember } from '@server/runtime/http/route';

export const seesPhones = (viewer: StaffMember): boolean =>
  viewer.permissions.has('learners.phones');

/** Every phone number in a staff call's answer passes through here. */
export function phoneFor(viewer: StaffMember, phone: string | null): string | null {
  if (phone === null || seesPhones(viewer)) return phone;
  return `${phone.slice(0, 3)}****${phone.slice(-4)}`;
}
