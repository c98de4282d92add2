import { shell } from '../bridge';
import { pickFiles, readBytes } from '../file-choice/browser';
import { requestPermission } from '../permissions';
import { fitWithin, JPEG_QUALITY_PERCENT } from './fit';
import type { ChooseImages } from './types';

/** Below this, redrawing would cost more quality than it saves time. */
const SMALL_IMAGE_BYTES = 200 * 1024;

async function redraw(file: File, maxSidePx: number): Promise<Blob | null> {
  const image = document.createElement('img');
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));

  const canvas = Object.assign(document.createElement('canvas'), fitWithin(image, maxSidePx));
  const context = canvas.getContext('2d');
  if (!context) return null;
  // JPEG would turn transparency black.
  context.fillStyle = '#FFFFFF';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY_PERCENT / 100));
}

/** What cannot be redrawn goes as it is: the server takes it, or says what is wrong with it. */
async function compress(file: File, maxSidePx: number): Promise<Blob> {
  if (file.size <= SMALL_IMAGE_BYTES) return file;
  // A browser that ignores a photo's orientation would redraw it lying on its side.
  if (!CSS.supports('image-orientation', 'from-image')) return file;
  const redrawn = await redraw(file, maxSidePx).catch(() => null);
  return redrawn && redrawn.size < file.size ? redrawn : file;
}

/** Call it straight from a tap. A browser needs no permission, and would not wait for one. */
export const chooseImages: ChooseImages = async ({ count, maxSidePx }) => {
  if (shell && (await requestPermission('photos')) !== 'granted') return [];
  const files = await pickFiles('image/*', count);
  return Promise.all(files.map(async (file) => readBytes(await compress(file, maxSidePx))));
};
