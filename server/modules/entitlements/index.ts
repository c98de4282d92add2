export { hasEntitlement, isInForce, ownedProductIds, readAccess } from './access';
export { accessChanged, grantEntitlement, revokeBySource, revokeEntitlements } from './grants';
export { grantAsStaff } from './staff-grants';
export { entitlements } from './tables';
export { hasLapsed } from './validity';
