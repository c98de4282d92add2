import { Form } from 'antd';
import type { ReactElement } from 'react';
import { productTypeSchema } from '@contract/products';
import { ImageInput } from '../files/image-input';
import { OrderedProductsInput } from '../products/ordered-products-input';
import { RichTextInput } from '../rich-text/rich-text-input';
import { ScheduleFields } from './campaign-page';

const SOLD_TYPES = productTypeSchema.exclude(['coin-pack', 'lesson']).options;

/** What a live and an event share. */
export function ShowcaseFields(): ReactElement {
  return (
    <>
      <ScheduleFields />
      <Form.Item name="coverId" label="封面">
        <ImageInput ratio={16 / 9} />
      </Form.Item>
      <Form.Item name="intro" label="介绍">
        <RichTextInput />
      </Form.Item>
      <Form.Item name="productIds" label="商品">
        <OrderedProductsInput types={SOLD_TYPES} />
      </Form.Item>
    </>
  );
}
