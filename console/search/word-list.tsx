import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Input, Typography } from 'antd';
import type { ReactElement } from 'react';
import { MAX_HOT_WORDS } from '@contract/search';
import { useAppUrl } from '../lib/session';
import { SortableList } from '../ui/sortable-list';

const SEARCH_PAGE = '/pages-index/pages-search-index/pages-search-index';

/** Edits the `words` of the form around it. */
export function WordList(): ReactElement {
  const appUrl = useAppUrl();
  const words = Form.useWatch<string[] | undefined>('words') ?? [];

  return (
    <Form.List name="words">
      {(fields, { add, remove, move }) => (
        <Flex vertical gap={12} align="flex-start">
          {fields.length === 0 && <Typography.Text type="secondary">还没有热词</Typography.Text>}
          <SortableList
            items={fields}
            keyOf={({ key }) => String(key)}
            labelOf={({ name }) => words[name] ?? ''}
            onReorder={(_, { from, to }) => move(from, to)}
          >
            {({ name: index }, handle) => (
              <Flex align="baseline" gap={8}>
                {handle}
                <Form.Item name={index} style={{ margin: 0, width: 280 }}>
                  <Input aria-label={`第 ${index + 1} 个热词`} />
                </Form.Item>
                <Button
                  type="link"
                  size="small"
                  disabled={!words[index]}
                  href={appUrl(SEARCH_PAGE, { keyword: words[index] ?? '' })}
                  target="_blank"
                >
                  试搜
                </Button>
                <Button danger type="link" size="small" onClick={() => remove(index)}>
                  移除
                </Button>
              </Flex>
            )}
          </SortableList>
          <Button
            type="dashed"
            icon={<PlusOutlined aria-hidden />}
            disabled={fields.length >= MAX_HOT_WORDS}
            onClick={() => add('')}
          >
            添加热词
          </Button>
        </Flex>
      )}
    </Form.List>
  );
}
