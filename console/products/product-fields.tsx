import { Flex, Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { MAX_PRODUCT_TAGS } from '@contract/products-staff';
import { ImageInput } from '../files/image-input';
import { MoneyInput, WholeNumberInput } from '../ui/inputs';
import { useTags } from './use-tags';

// The `Form.Item`s of `productFieldsSchema`, for the form of any type of product.

export function TitleField(): ReactElement {
  return (
    <Form.Item name="title" label="名称" required>
      <Input />
    </Form.Item>
  );
}

export function SummaryField(): ReactElement {
  return (
    <Form.Item
      name="summary"
      label="简介"
      extra="一两句话，显示在名称下方。课程和试卷的简介还会用于搜索。"
    >
      <Input.TextArea autoSize={{ minRows: 2, maxRows: 6 }} />
    </Form.Item>
  );
}

export function CoverField(): ReactElement {
  return (
    <Form.Item name="coverId" label="封面">
      <ImageInput ratio={16 / 9} hint="横图，建议 1280 × 720" />
    </Form.Item>
  );
}

export function TagsField(): ReactElement {
  const options = useTags().map(({ name }) => ({ value: name }));
  return (
    <Form.Item name="tags" label="标签">
      <Select
        mode="tags"
        maxCount={MAX_PRODUCT_TAGS}
        tokenSeparators={[',', '，', '、']}
        placeholder="选择已有的，或输入新标签后按回车"
        options={options}
      />
    </Form.Item>
  );
}

export function PriceFields({ hint = '填 0 为免费' }: { hint?: string }): ReactElement {
  return (
    <Flex wrap style={{ columnGap: 16 }}>
      <Form.Item name="priceFen" label="价格" required extra={hint}>
        <MoneyInput />
      </Form.Item>
      <Form.Item name="originalPriceFen" label="原价" extra="显示为划线价，可不填">
        <MoneyInput />
      </Form.Item>
    </Flex>
  );
}

export function PasswordField(): ReactElement {
  return (
    <Form.Item
      name="password"
      label="加入密码"
      extra="学员输入密码即可加入，付费的也不用再付款。不区分大小写。"
    >
      <Input autoComplete="off" placeholder="不需要密码就留空" />
    </Form.Item>
  );
}

export function WeightField(): ReactElement {
  return (
    <Form.Item name="weight" label="排序权重" extra="数字越大，在学员看到的列表里越靠前。">
      <WholeNumberInput />
    </Form.Item>
  );
}
