import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { Skeleton } from '@app/ui/skeleton';
import { ReachEnd } from '../../elements/reach-end';
import { toast } from '../../feedback';
import type { PdfProps } from '../types';
import { openPdf } from './open-pdf';
import { PdfPage } from './pdf-page';

/** Draws the pages itself, because Android's browsers and WeChat's show no PDF. */
export function PdfReader({ getUrl, onReachEnd }: PdfProps): ReactElement {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [hasFailed, setFailed] = useState(false);

  const fail = useCallback((error: unknown): void => {
    console.warn('Could not show the document', error);
    setFailed(true);
  }, []);

  useEffect(() => {
    if (hasFailed) return;
    const opening = getUrl().then(openPdf);
    opening.then(setPdf, fail);
    return () => {
      setPdf(undefined);
      opening.then((opened) => opened.destroy()).catch(() => undefined);
    };
  }, [getUrl, hasFailed, fail]);

  async function download(): Promise<void> {
    try {
      location.assign(await getUrl());
      onReachEnd?.();
    } catch (error) {
      toast(errorMessage(error));
    }
  }

  if (hasFailed) {
    return (
      <>
        <EmptyState
          icon="pdf"
          title="文档无法在此显示"
          description="可能是网络不稳定，或浏览器版本较旧"
          action={{ text: '下载文档', onPress: () => void download() }}
        />
        <Button block variant="text" onPress={() => setFailed(false)}>
          重试
        </Button>
      </>
    );
  }
  if (!pdf) return <Skeleton rows={4} />;
  return (
    <>
      {Array.from({ length: pdf.numPages }, (_, index) => (
        <PdfPage key={index} pdf={pdf} number={index + 1} onError={fail} />
      ))}
      {onReachEnd && <ReachEnd onReach={onReachEnd} />}
    </>
  );
}
