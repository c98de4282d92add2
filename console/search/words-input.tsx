import { Button, Flex, Input, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { MAX_HOT_WORD_LENGTH, MAX_HOT_WORDS } from '@contract/search';
import { useAppUrl } from '../lib/session';
import type { InputProps } from '../ui/inputs';
import { SortableList } from '../ui/sortable-list';

const SEARCH_PAGE = '/pages-index/pages-search-index/pages-search-index';

export function WordsInput({
  id,
  value: words = [],
  onChange,
}: InputProps<string[]>): ReactElement {
  const appUrl = useAppUrl();
  const [typed, setTyped] = useState('');
  const isFull = words.length >= MAX_HOT_WORDS;

  function add(): void {
    const word = typed.trim();
    if (word && !words.includes(word)) onChange?.([...words, word]);
    setTyped('');
  }

  return (
    <Flex vertical gap={16} style={{ maxWidth: 480 }}>
      <Flex gap={8}>
        <Input
          id={id}
          aria-label="新的热词"
          placeholder={isFull ? `最多 ${MAX_HOT_WORDS} 个热词` : '输入热词，按回车添加'}
          disabled={isFull}
          maxLength={MAX_HOT_WORD_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          // Also on leaving, so that a word typed just before 保存 is not lost.
          onBlur={add}
          onPressEnter={(event) => {
            event.preventDefault();
            if (!event.nativeEvent.isComposing) add();
          }}
        />
        <Button disabled={isFull} onClick={add}>
          添加
        </Button>
      </Flex>
      {words.length === 0 && <Typography.Text type="secondary">还没有热词</Typography.Text>}
      <SortableList
        items={words}
        keyOf={(word) => word}
        labelOf={(word) => word}
        onReorder={(reordered) => onChange?.(reordered)}
      >
        {(word, handle) => (
          <Flex align="center" gap={8}>
            {handle}
            <span style={{ flex: 1 }}>{word}</span>
            <Button type="link" href={appUrl(SEARCH_PAGE, { keyword: word })} target="_blank">
              试搜
            </Button>
            <Button
              danger
              type="link"
              aria-label={`移除${word}`}
              onClick={() => onChange?.(words.filter((other) => other !== word))}
            >
              移除
            </Button>
          </Flex>
        )}
      </SortableList>
    </Flex>
  );
}
