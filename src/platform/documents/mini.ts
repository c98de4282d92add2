import Taro from '@tarojs/taro';
import type { HandOverDocument, Preview } from './types';

export const PdfPreview: Preview = null;

/** The host's own viewer shows it, and its menu saves or forwards it. */
export const handOverDocument: HandOverDocument = async ({ url, format }) => {
  const { statusCode, tempFilePath } = await Taro.downloadFile({ url });
  if (statusCode !== 200) throw new Error(`The download answered ${statusCode}`);
  await Taro.openDocument({ filePath: tempFilePath, fileType: format, showMenu: true });
  return 'opened';
};
