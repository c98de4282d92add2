import { Tag } from 'antd';
import type { ReactElement } from 'react';
import type { ProductState } from '@contract/products';
import { optionsOf } from '../ui/options';

export const STATE_LABELS: Record<ProductState, string> = {
  draft: '草稿',
  published: '已发布',
  'taken-down': '已下架',
};

export const STATE_OPTIONS = optionsOf(STATE_LABELS);

const COLOURS: Record<ProductState, string> = {
  draft: 'default',
  published: 'success',
  'taken-down': 'error',
};

export function ProductStateTag({ state }: { state: ProductState }): ReactElement {
  return <Tag color={COLOURS[state]}>{STATE_LABELS[state]}</Tag>;
}
