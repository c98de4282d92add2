export { publishDesign as publishPage, restoreEdition as rollBackPage } from './designs';
export { setMenu } from './menu';
export { setNavigationBar } from './navigation';
export { createPage, hasStaffPublishedHome, readLiveHome, saveDraft, takeDownPage } from './pages';
export { assertReferences, defineJumpTarget } from './references';
