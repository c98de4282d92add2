import type { PDFDocumentProxy, RenderTask } from 'pdfjs-dist';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import styles from './pdf-page.module.scss';

/** A page is drawn finer than the screen, so that it stays sharp when pinched open. */
const ZOOM = 2;
const MAX_CANVAS_WIDTH = 1600;
const A4_HEIGHT_PER_WIDTH = Math.SQRT2;

interface PdfPageProps {
  pdf: PDFDocumentProxy;
  number: number;
  onError(error: unknown): void;
}

/** Holds pixels only while it is near the screen, since phones allow little canvas memory. */
export function PdfPage({ pdf, number, onError }: PdfPageProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isNear, setNear] = useState(false);
  const [heightPerWidth, setHeightPerWidth] = useState(A4_HEIGHT_PER_WIDTH);

  useEffect(() => {
    if (!frame.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => setNear(entry.isIntersecting)),
      { rootMargin: '100% 0px' },
    );
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const target = canvas.current;
    const canvasContext = target?.getContext('2d');
    if (!isNear || !target || !canvasContext) return;
    let isWanted = true;
    let drawing: RenderTask | undefined;

    pdf
      .getPage(number)
      .then((page) => {
        if (!isWanted) return;
        const width = Math.min(target.clientWidth * devicePixelRatio * ZOOM, MAX_CANVAS_WIDTH);
        const scale = width / page.getViewport({ scale: 1 }).width;
        const viewport = page.getViewport({ scale });
        target.width = viewport.width;
        target.height = viewport.height;
        setHeightPerWidth(viewport.height / viewport.width);
        drawing = page.render({ canvasContext, viewport });
        return drawing.promise;
      })
      .catch((error: unknown) => isWanted && onError(error));

    return () => {
      isWanted = false;
      drawing?.cancel();
      target.width = 0;
    };
  }, [pdf, number, isNear, onError]);

  return (
    <div ref={frame} className={styles.page} style={{ paddingTop: `${heightPerWidth * 100}%` }}>
      <canvas ref={canvas} className={styles.canvas} role="img" aria-label={`第 ${number} 页`} />
      <span className={styles.number} aria-hidden>
        {number} / {pdf.numPages}
      </span>
    </div>
  );
}
