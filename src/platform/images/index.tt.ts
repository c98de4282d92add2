import Taro from '@tarojs/taro';
import { chooseImagesWith } from './mini';

export const chooseImages = chooseImagesWith(
  async (count) => (await Taro.chooseImage({ count })).tempFilePaths,
);
