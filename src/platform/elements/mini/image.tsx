import { Image as TaroImage } from '@tarojs/components';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import type { ImageProps } from '../types';

const MODES = { cover: 'aspectFill', contain: 'aspectFit', width: 'widthFix' } as const;

export function Image({ alt, fit = 'cover', lazy, className, ...rest }: ImageProps): ReactElement {
  return (
    <TaroImage
      webp
      mode={MODES[fit]}
      lazyLoad={lazy}
      ariaLabel={alt}
      className={classNames('mini-element mini-block', className)}
      {...rest}
    />
  );
}
