export { allowJumps, assertCampaign, assertProducts, mayRewardSharing } from './checks';
export { campaignColumns, scheduledColumns } from './columns';
export { demoCampaign, demoIdOf } from './demo';
export { defineEditing, type Editing } from './editing';
export { isKeptOrder, listBuyers, purchaseFigures, totalPurchases } from './purchases';
export {
  assertRunning,
  findCampaigns,
  isRunning,
  listCampaigns,
  readCampaign,
  showSchedule,
  storeSchedule,
} from './records';
export { defineImport } from './importing';
