/** What a staff role can allow, with the words that the console shows for each. */
export const PERMISSIONS = {
  'entitlements.manage': '开通与收回课程',
} as const;

export type Permission = keyof typeof PERMISSIONS;
