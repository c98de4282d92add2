export { assertReward, awardPrize, claimPrize, describeReward } from './awarding';
export { oncePerPhone } from './newcomers';
export { prizes } from './tables';
