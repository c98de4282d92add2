import { download } from '../downloads/link';
import { PdfReader } from '../player/web/pdf-reader';
import type { HandOverDocument, Preview } from './types';

export const PdfPreview: Preview = PdfReader;

export const handOverDocument: HandOverDocument = ({ url, fileName }) => {
  download(url, fileName);
  return Promise.resolve('downloaded');
};
