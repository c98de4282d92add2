import Taro from '@tarojs/taro';
import { chooseImagesWith } from './mini';

export const chooseImages = chooseImagesWith(async (count) => {
  const { tempFiles } = await Taro.chooseMedia({ count, mediaType: ['image'] });
  return tempFiles.map(({ tempFilePath }) => tempFilePath);
});
