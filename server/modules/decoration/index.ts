export { setMenu } from './menu';
export { setNavigationBar } from './navigation';
export {
  createPage,
  publishPage,
  readLiveHome,
  rollBackPage,
  saveDraft,
  takeDownPage,
} from './pages';
