import { DownOutlined, UpOutlined } from '@ant-design/icons';
import { Button, Flex, Input, Select } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { DayInput, type InputProps } from './inputs';
import type { ChangeListState, ListState } from './list-state';

const ALWAYS_SHOWN = 4;

/** `name` is a key of the call's query. */
export type Filter<Name extends string = string> = { name: Name; label: string } & (
  | { kind: 'search' | 'day' }
  | { kind: 'select'; options: { value: string; label: string }[] }
  | { kind: 'custom'; render(props: InputProps<string | undefined>): ReactNode }
);

interface FilterInputProps {
  filter: Filter;
  value: string | undefined;
  onChange(value: string | undefined): void;
}

function FilterInput({ filter, value, onChange }: FilterInputProps): ReactNode {
  const shared = { placeholder: filter.label, 'aria-label': filter.label };
  switch (filter.kind) {
    case 'search':
      return (
        <Input.Search
          {...shared}
          // Remounts when the value changes from outside, as on 重置.
          key={value}
          allowClear
          defaultValue={value}
          onSearch={(text) => onChange(text.trim())}
          style={{ width: 240 }}
        />
      );
    case 'day':
      return <DayInput {...shared} value={value} onChange={(day) => onChange(day ?? undefined)} />;
    case 'select':
      return (
        <Select
          {...shared}
          allowClear
          showSearch={{ optionFilterProp: 'label' }}
          popupMatchSelectWidth={false}
          options={filter.options}
          value={value}
          onChange={onChange}
          style={{ width: 150 }}
        />
      );
    case 'custom':
      return <div style={{ width: 200 }}>{filter.render({ ...shared, value, onChange })}</div>;
  }
}

interface FilterRowProps {
  filters: Filter[];
  state: ListState;
  onChange: ChangeListState;
}

export function FilterRow({ filters, state, onChange }: FilterRowProps): ReactElement {
  const [isExpanded, setExpanded] = useState(false);
  // The button that shows a single hidden filter would take as much room as the filter.
  const isCollapsible = filters.length > ALWAYS_SHOWN + 1;
  // A filter that is in force never hides.
  const shown = filters.filter(
    ({ name }, index) => !isCollapsible || isExpanded || index < ALWAYS_SHOWN || state[name],
  );
  const clearAll = (): void => onChange(Object.fromEntries(filters.map(({ name }) => [name, ''])));

  return (
    <Flex gap={8} wrap role="search">
      {shown.map((filter) => (
        <FilterInput
          key={filter.name}
          filter={filter}
          value={state[filter.name]}
          onChange={(value) => onChange({ [filter.name]: value })}
        />
      ))}
      {filters.some(({ name }) => state[name]) && <Button onClick={clearAll}>重置</Button>}
      {isCollapsible && (
        <Button
          type="link"
          icon={isExpanded ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
          onClick={() => setExpanded(!isExpanded)}
        >
          {isExpanded ? '收起' : '更多筛选'}
        </Button>
      )}
    </Flex>
  );
}
