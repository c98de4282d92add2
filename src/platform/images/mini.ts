import Taro from '@tarojs/taro';
import { alert, confirm } from '../feedback';
import { fitWithin, JPEG_QUALITY_PERCENT } from './fit';
import { type ApiFailure, explainRefusal } from './refusal';
import type { ChooseImages } from './types';

async function showRefusal(failure: ApiFailure): Promise<void> {
  const explanation = explainRefusal(failure);
  if (!explanation) return;
  const message = { title: '无法选择图片', content: explanation.content };
  if (!explanation.offersSettings) await alert(message);
  else if (await confirm({ ...message, confirmText: '去设置' })) await Taro.openSetting();
}

async function compress(src: string, maxSidePx: number): Promise<string> {
  const { width } = fitWithin(await Taro.getImageInfo({ src }), maxSidePx);
  const options = { src, quality: JPEG_QUALITY_PERCENT, compressedWidth: width };
  return (await Taro.compressImage(options)).tempFilePath;
}

function readBytes(filePath: string): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    Taro.getFileSystemManager().readFile({
      filePath,
      success: ({ data }) => resolve(data as ArrayBuffer),
      fail: ({ errMsg }) => reject(new Error(errMsg)),
    });
  });
}

/** The two platforms differ only in the API that picks temporary files. */
export function chooseImagesWith(pickPaths: (count: number) => Promise<string[]>): ChooseImages {
  return async ({ count, maxSidePx }) => {
    const paths = await pickPaths(count).catch(async (failure: unknown) => {
      await showRefusal(failure as ApiFailure);
      return [];
    });
    // Some formats cannot be compressed, and go as they are.
    return Promise.all(
      paths.map(async (path) => readBytes(await compress(path, maxSidePx).catch(() => path))),
    );
  };
}
