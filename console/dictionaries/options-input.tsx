import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Input, Switch } from 'antd';
import type { ReactElement } from 'react';
import { v4 as randomId } from 'uuid';
import type { FieldOption } from '@contract/dictionaries';
import type { InputProps } from '../ui/inputs';
import { SortableList } from '../ui/sortable-list';

interface OptionsInputProps extends InputProps<FieldOption[]> {
  /** These can be retired but not removed, since records may hold them. */
  saved: FieldOption[];
}

export function OptionsInput(props: OptionsInputProps): ReactElement {
  const { id, value: options = [], onChange, saved } = props;
  const isNew = (option: FieldOption): boolean =>
    !saved.some(({ value }) => value === option.value);
  const change = (option: FieldOption, changes: Partial<FieldOption>): void =>
    onChange?.(options.map((other) => (other === option ? { ...option, ...changes } : other)));

  return (
    <Flex id={id} vertical gap={12} align="flex-start">
      <SortableList
        items={options}
        keyOf={({ value }) => value}
        labelOf={({ label }) => label}
        onReorder={(reordered) => onChange?.(reordered)}
      >
        {(option, handle, index) => (
          <Flex align="center" gap={12}>
            {handle}
            <Input
              aria-label={`第 ${index + 1} 个选项的名称`}
              autoFocus={isNew(option)}
              value={option.label}
              onChange={(event) => change(option, { label: event.target.value })}
              style={{ width: 280 }}
            />
            {isNew(option) ? (
              <Button
                danger
                type="text"
                onClick={() => onChange?.(options.filter((other) => other !== option))}
              >
                移除
              </Button>
            ) : (
              <Switch
                aria-label={`启用${option.label}`}
                checkedChildren="启用"
                unCheckedChildren="停用"
                checked={!option.isRetired}
                onChange={(isOffered) => change(option, { isRetired: !isOffered })}
              />
            )}
          </Flex>
        )}
      </SortableList>
      <Button
        type="dashed"
        icon={<PlusOutlined aria-hidden />}
        onClick={() => onChange?.([...options, { value: randomId(), label: '' }])}
      >
        添加选项
      </Button>
    </Flex>
  );
}
