export { closeOrder } from './closing';
export { moveDeadline } from './deadline';
export { copyOrder } from './copying';
export { orderClosed, orderPaid, orderRefunded } from './events';
export { examineGoods, loadExaminer, warnOfOwned } from './goods';
export { finishUndelivered, markPaid, releaseOrder } from './fulfilment';
export { findPartnerOrder } from './partners';
export { confirmOrder, placeOrder } from './placing';
export { quoteOrder, type Quote, type QuoteLine } from './quote';
export { inLockOrder, lockOrder, readOrder, readOwnOrder } from './records';
export { recordRefund, type RefundLine } from './refunds';
export {
  registerOffer,
  registerOrderHook,
  registerSaleRules,
  saleRulesOf,
  type Offer,
  type OfferTerms,
  type ObjectionTo,
  type OrderHook,
  type PlacedOrder,
  type SaleRules,
} from './registry';
export type { OrderRequest, QuoteRequest } from './request';
export { itemRefunds, orderItems, orders, type Order, type OrderItem } from './tables';
