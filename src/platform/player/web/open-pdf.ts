import type * as PdfJs from 'pdfjs-dist';
import { BASE_PATH } from '@app/lib/constants';

/** Defined by the script that config/pdf-reader.ts puts beside the app. */
declare const pdfjsLib: typeof PdfJs;

let loading: Promise<void> | undefined;

const assetUrl = (name: string): string => `${BASE_PATH}/pdf-reader/${name}`;

async function loadLibrary(): Promise<void> {
  await new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = assetUrl('pdf.js');
    script.onload = resolve;
    script.onerror = () => reject(new Error('Could not load the PDF reader'));
    document.head.appendChild(script);
  });
  pdfjsLib.GlobalWorkerOptions.workerSrc = assetUrl('pdf.worker.js');
}

/** Fails in a browser that is too old for pdf.js, as well as for a file that cannot be read. */
export async function openPdf(url: string): Promise<PdfJs.PDFDocumentProxy> {
  loading ??= loadLibrary().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return pdfjsLib.getDocument({
    url,
    // Chinese documents often name a font without embedding it, and need these maps.
    cMapUrl: assetUrl('cmaps/'),
    isEvalSupported: false,
  }).promise;
}
