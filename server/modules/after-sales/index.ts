export {
  channelRequestDecided,
  closeChannelRequest,
  openChannelRequest,
  type ChannelRequest,
} from './channel-requests';
export { measureUse } from './measure-use';
export { readSettings as readAfterSaleSettings } from './settings';
