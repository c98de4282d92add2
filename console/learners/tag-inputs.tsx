import { Select, type SelectProps } from 'antd';
import { useDeferredValue, useState, type ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '@contract/common';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';

const TAGS = 'GET /api/admin/learner-tags';
const MAX_KEYWORD_LENGTH = 50;

/** What a `Select` needs to search the school's tags, holding this field of each. */
function useTagSearch(
  valueField: 'id' | 'name',
  emptyText: string,
): Pick<
  SelectProps,
  'options' | 'showSearch' | 'onOpenChange' | 'onSelect' | 'notFoundContent' | 'style'
> {
  const [typed, setTyped] = useState('');
  const keyword = useDeferredValue(typed.slice(0, MAX_KEYWORD_LENGTH));
  const query = { keyword, PageSize: MAX_PAGE_SIZE };
  const found = useApiQuery(TAGS, { query }, { keepsPrevious: true });
  return {
    options: found.data?.items.map((tag) => ({ value: tag[valueField], label: tag.name })),
    showSearch: { optionFilterProp: 'label', onSearch: setTyped },
    onOpenChange: () => setTyped(''),
    onSelect: () => setTyped(''),
    notFoundContent: found.error?.message ?? (found.isPending ? '加载中…' : emptyText),
    style: { width: '100%' },
  };
}

interface TagNamesInputProps extends InputProps<string[]> {
  /** Takes only tags that exist. Otherwise a new name makes a new tag. */
  isPickOnly?: boolean;
}

export function TagNamesInput({ isPickOnly, ...props }: TagNamesInputProps): ReactElement {
  const search = useTagSearch('name', isPickOnly ? '没有找到标签' : '输入名称，按回车新建');
  return (
    <Select<string[]>
      placeholder={isPickOnly ? '选择标签' : '选择标签，或输入新标签后按回车'}
      mode={isPickOnly ? 'multiple' : 'tags'}
      {...search}
      {...props}
    />
  );
}

/** Holds one tag's id. */
export function TagSelect(props: InputProps<string | undefined>): ReactElement {
  const search = useTagSearch('id', '没有找到标签');
  const chosen = useApiQuery(
    TAGS,
    { query: { id: props.value } },
    { enabled: Boolean(props.value) },
  );
  const label = chosen.data?.items[0]?.name ?? (chosen.isPending ? '加载中…' : '（已删除）');
  return <Select<string | undefined> allowClear labelRender={() => label} {...search} {...props} />;
}
