export { DEMO_ASSETS, type DemoAssetName } from './demo-assets';
export { demoFile } from './demo-file';
export { findFile, readFile } from './find-file';
export { inspectFile } from './inspect/inspect-file';
export { publicImageUrl, signedFileUrl } from './addresses';
export { assertUploadable } from './limits';
export { receivingBody } from './receiving-body';
export { adoptFile, storeFile } from './store-file';
export { files, type StoredFile } from './tables';
