export {
  activityIdOf,
  assertOpen,
  assertPlaceFor,
  assertSingleUnit,
  lockActivityOf,
  readChosen,
  termsAt,
} from './admission';
export { inDays } from './demo';
export { createActivity } from './editing';
export { firstComeOffer } from './first-come';
export { orderUnder } from './ordering';
export { holdsPlaceIn, isLiveOrder } from './places';
export {
  activityMoved,
  activityStopped,
  depositTermsOf,
  groupTermsOf,
  lockActivity,
  readActivity,
  showTime,
  statusOf,
} from './records';
export { activities, type StoredActivity } from './tables';
export { remainderAt, showDepositTerms } from './views';
