import { RichText as TaroRichText } from '@tarojs/components';
import { type ReactElement, useMemo } from 'react';
import { classNames } from '../class-names';
import styles from '../rich-text.module.scss';
import type { RichTextProps } from '../types';
import { typeset } from '../typeset';

export function RichText({ html, className }: RichTextProps): ReactElement {
  const nodes = useMemo(() => typeset(html), [html]);
  return (
    <TaroRichText
      userSelect
      nodes={nodes}
      className={classNames('mini-element', styles.richText, className)}
    />
  );
}
