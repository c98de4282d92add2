export { findOpenCoupons, listOfferedCoupons } from './browsing';
export { findDemoCoupon } from './demo';
export { grantCoupon, receiveCoupon } from './issuing';
export { couponTerms, rankCoupons, type CouponTerms } from './ranking';
export { hasCouponLapsed, readCoupon } from './records';
export { revokeCoupons, spendCoupon } from './spending';
export { coupons } from './tables';
