export { discardImagesOf, privateImageUrl, withinMegabytes } from './image-uploads';
export { assertOwnImages, privatePhotos } from './own-images';
export { personalDetails } from './tables';
