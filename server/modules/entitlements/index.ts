export {
  hasEntitlement,
  holdsNow,
  isInForce,
  ownedProductIds,
  readAccess,
  readAccesses,
} from './access';
export { describeExtension, describeLastDay, describeProduct } from './audit-words';
export {
  accessChanged,
  grantEntitlement,
  lockAccessTo,
  registerAccessFollower,
  revokeBySource,
  revokeEntitlements,
  type AccessFollower,
} from './grants';
export { mirrorAccess } from './mirrors';
export { unlockWithPassword, type PasswordLock } from './passwords';
export { extendAccess, revokeAccess } from './staff-changes';
export { grantAsStaff, grantUnlessHeld, readGrantable } from './staff-grants';
export { entitlements, type Entitlement } from './tables';
export { endOfLastDay, hasLapsed } from './validity';
