import { absoluteUrl } from '@app/lib/urls';

const BLOCK = 'margin:0 0 12px;';
const HEADING = 'margin:20px 0 8px;font-weight:600;line-height:1.5;';
const LIST = `${BLOCK}padding-left:24px;`;
const CELL = 'padding:6px 8px;border:1px solid #e7e7e7;';

// Inline, because a mini-program's rich-text cannot be reached by the page's style sheets.
const TAG_STYLES: Partial<Record<string, string>> = {
  h1: `${HEADING}font-size:20px;`,
  h2: `${HEADING}font-size:18px;`,
  h3: `${HEADING}font-size:16px;`,
  h4: `${HEADING}font-size:16px;`,
  h5: `${HEADING}font-size:14px;`,
  h6: `${HEADING}font-size:14px;`,
  p: BLOCK,
  ul: LIST,
  ol: LIST,
  li: 'margin:4px 0;',
  a: 'color:#1268e3;',
  img: 'max-width:100%;height:auto;border-radius:6px;vertical-align:middle;',
  blockquote: `${BLOCK}padding-left:12px;border-left:3px solid #2380ff;color:#666;`,
  pre: `${BLOCK}padding:12px;border-radius:6px;background:#f3f3f3;white-space:pre-wrap;`,
  code: 'font-family:Menlo,Consolas,monospace;font-size:14px;',
  table: `${BLOCK}width:100%;table-layout:fixed;border-collapse:collapse;font-size:14px;`,
  th: `${CELL}background:#f3f3f3;text-align:left;`,
  td: CELL,
  hr: 'margin:16px 0;border:0;border-top:1px solid #e7e7e7;',
};

const OPENING_TAG = /<([a-z][a-z\d]*)((?:\s[^>]*)?)>/g;
const ROOT_RELATIVE_SOURCE = / src="(\/(?!\/)[^"]*)"/;

/**
 * Gives HTML our typography and its images the server's address. It relies on the sanitiser's
 * output: lower-case tags, and double-quoted attributes in which quotes and `>` are escaped.
 */
export function typeset(html: string): string {
  return html.replace(OPENING_TAG, (tag, name: string, attributes: string, offset: number) => {
    const tagStyle = TAG_STYLES[name];
    if (!tagStyle) return tag;

    const style = offset === 0 ? `${tagStyle}margin-top:0;` : tagStyle;
    const located = attributes.replace(
      ROOT_RELATIVE_SOURCE,
      (_, path: string) => ` src="${absoluteUrl(path)}"`,
    );
    // The author's own declarations come last, so they win.
    return located.includes(' style="')
      ? `<${name}${located.replace(' style="', ` style="${style}`)}>`
      : `<${name} style="${style}"${located}>`;
  });
}
