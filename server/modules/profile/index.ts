export { discardImagesOf, privateImageUrl } from './image-uploads';
export { assertOwnImages, privatePhotos } from './own-images';
export { personalDetails } from './tables';
