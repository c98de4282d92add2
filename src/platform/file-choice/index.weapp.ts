import Taro from '@tarojs/taro';
import { showRefusal } from '../permissions';
import { readBytes } from './mini';
import type { ChooseFile } from './types';

/** WeChat offers only the files in its own chats. */
export const chooseFile: ChooseFile = async (extension) => {
  const choice = await Taro.chooseMessageFile({ count: 1, type: 'file', extension }).catch(
    (failure: unknown) => showRefusal('无法选择文件', failure, []),
  );
  const file = choice?.tempFiles[0];
  return file && { name: file.name, sizeBytes: file.size, read: () => readBytes(file.path) };
};
