import type { ReactElement } from 'react';
import type { ImageProps } from '../types';

export function Image({ fit = 'cover', lazy, style, ...rest }: ImageProps): ReactElement {
  const sizing = fit === 'width' ? { height: 'auto' } : { objectFit: fit };
  // `loading` comes before `src`, or Safari and Firefox start the download at once.
  return <img loading={lazy ? 'lazy' : undefined} style={{ ...sizing, ...style }} {...rest} />;
}
