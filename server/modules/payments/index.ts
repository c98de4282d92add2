export {
  registerChannel,
  type BillLine,
  type Channel,
  type KnownPayment,
  type Payer,
  type PaymentFact,
  type PaymentRequest,
  type RefundFact,
  type RefundRequest,
  type StartedPayment,
} from './channel';
export { isRefundBooked, recordChannelRefund } from './channel-refunds';
export { checkAllDue, FIRST_WAIT_MS, nextCheckAt } from './checking';
export { compareDay } from './compare-day';
export { comparableChannels, lastBilledDay } from './daily-comparison';
export { noteDifference, openDifferences, readDifference, resolveDifference } from './differences';
export { recordRepaidByHand, retryRefund } from './failed-refunds';
export { listPayments, listRefunds } from './history';
export { methodsOnOffer, purseObjection } from './methods';
export {
  canBeNotified,
  notificationUrl,
  receiveNotification,
  requireSchoolAddress,
  type RawNotification,
} from './notifications';
export { checkOnOrder, latestTry, type PaymentTry } from './progress';
export { settleNotifiedRefund } from './notified-refunds';
export { goodsPictureUrl, orderTitle, payResultUrl } from './order-display';
export { payFromPurse } from './purse-payments';
export { appliedPayments, findPayment, outstandingFen } from './records';
export { recordPayment } from './record-payment';
export { listRefundRoutes } from './refund-routes';
export { refundOrder } from './refunding';
export { settlePayment } from './settle-payment';
export { refundSettled, settleRefund } from './settle-refund';
export { startPayment } from './start-payment';
export { comparedDays, differences, payments, refundParts, type Payment } from './tables';
export { newRefundNumber } from './numbers';
