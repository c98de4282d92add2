import { Form, Input, Switch } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { Circle, Topic } from '@contract/circles';
import { DictionarySelect, labelIn, useDictionary } from '../dictionaries/dictionary-select';
import { WeightField } from '../products/product-fields';
import type { Column } from '../ui/list-types';

type ClassCode = 'CircleClass' | 'TopicClass';

export const NEW_PLACE = { weight: 0, isHidden: false };

/** What circles and topics have in common, around the columns that each adds. */
export function usePlaceColumns<Place extends Circle | Topic>(
  code: ClassCode,
  own: Column<Place>[],
): Column<Place>[] {
  const classes = useDictionary(code);
  return [
    { title: '名称', value: ({ name }) => name },
    { title: '分类', value: ({ classValue }) => labelIn(classes, classValue) },
    ...own,
    { title: '动态', align: 'right', value: ({ postCount }) => postCount },
    { title: '状态', value: ({ isHidden }) => (isHidden ? '已隐藏' : '显示中') },
  ];
}

export function PlaceFields({
  code,
  children,
}: {
  code: ClassCode;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <Form.Item name="name" label="名称" required>
        <Input />
      </Form.Item>
      <Form.Item name="classValue" label="分类" required extra="分类在“选项字典”里增减。">
        <DictionarySelect code={code} />
      </Form.Item>
      <Form.Item name="intro" label="简介">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      {children}
      <WeightField />
      <Form.Item name="isHidden" label="隐藏" extra="学员不能再进入，已有的动态仍留在推荐里。">
        <Switch />
      </Form.Item>
    </>
  );
}
