import Taro from '@tarojs/taro';
import { readBytes } from '../file-choice/mini';
import { showRefusal } from '../permissions';
import { fitWithin, JPEG_QUALITY_PERCENT } from './fit';
import type { ChooseImages } from './types';

async function compress(src: string, maxSidePx: number): Promise<string> {
  const { width } = fitWithin(await Taro.getImageInfo({ src }), maxSidePx);
  const options = { src, quality: JPEG_QUALITY_PERCENT, compressedWidth: width };
  return (await Taro.compressImage(options)).tempFilePath;
}

/** Some formats cannot be compressed, and go as they are. */
export async function readImage(path: string, maxSidePx: number): Promise<ArrayBuffer> {
  return readBytes(await compress(path, maxSidePx).catch(() => path));
}

/** The two platforms differ only in the API that picks temporary files. */
export function chooseImagesWith(pickPaths: (count: number) => Promise<string[]>): ChooseImages {
  return async ({ count, maxSidePx }) => {
    const paths = await pickPaths(count).catch(async (failure: unknown) => {
      await showRefusal('无法选择图片', failure, ['photos', 'camera']);
      return [];
    });
    return Promise.all(paths.map((path) => readImage(path, maxSidePx)));
  };
}
