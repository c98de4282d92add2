import { type ReactElement, useMemo } from 'react';
import { classNames } from '../class-names';
import styles from '../rich-text.module.scss';
import type { RichTextProps } from '../types';
import { typeset } from '../typeset';

export function RichText({ html, className }: RichTextProps): ReactElement {
  const markup = useMemo(() => ({ __html: typeset(html) }), [html]);
  return (
    <div
      data-rich-text
      className={classNames(styles.richText, className)}
      dangerouslySetInnerHTML={markup}
    />
  );
}
