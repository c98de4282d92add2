import { transformSync } from 'esbuild';

const PACKAGE = 'node_modules/pdfjs-dist';

interface CopyPattern {
  from: string;
  to: string;
  transform?(source: Buffer): string;
}

/**
 * pdf.js is larger than the rest of the app together, so it stays out of webpack and Babel: it is
 * copied beside the app, lowered to the same syntax, and fetched when a PDF lesson opens.
 */
export function pdfReaderFiles(outputRoot: string): CopyPattern[] {
  const folder = `${outputRoot}/pdf-reader`;
  const script = (name: string): CopyPattern => ({
    from: `${PACKAGE}/legacy/build/${name}.min.mjs`,
    to: `${folder}/${name}.js`,
    transform: (source) =>
      transformSync(source.toString(), {
        format: 'iife',
        target: 'es2017',
        supported: { 'dynamic-import': false },
        minify: true,
      }).code,
  });
  return [script('pdf'), script('pdf.worker'), { from: `${PACKAGE}/cmaps`, to: `${folder}/cmaps` }];
}
