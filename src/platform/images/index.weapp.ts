import Taro from '@tarojs/taro';
import { chooseImagesWith } from './mini';

export const chooseImages = chooseImagesWith(async (count) => {
  // Taro does not wrap this API in a promise.
  const { tempFiles } = await new Promise<Taro.chooseMedia.SuccessCallbackResult>(
    (success, fail) => void Taro.chooseMedia({ count, mediaType: ['image'], success, fail }),
  );
  return tempFiles.map(({ tempFilePath }) => tempFilePath);
});
