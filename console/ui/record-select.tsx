import type { UseQueryResult } from '@tanstack/react-query';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { InputProps } from './inputs';

interface RecordSelectProps extends Omit<InputProps<string>, 'value'> {
  query: UseQueryResult<{ items: { id: string; title: string }[] }, Error>;
  value?: string | null;
  allowClear?: boolean;
}

/** Picks one record of a short list by its title, and holds its id. */
export function RecordSelect({
  query: { data, error, isPending },
  value,
  ...rest
}: RecordSelectProps): ReactElement {
  const options = data?.items.map(({ id, title }) => ({ value: id, label: title }));
  const missingLabel = isPending ? '加载中…' : (error?.message ?? '（已下架或已删除）');
  return (
    <Select
      {...rest}
      showSearch={{ optionFilterProp: 'label' }}
      loading={isPending}
      notFoundContent={error?.message}
      options={options}
      labelRender={() => options?.find((option) => option.value === value)?.label ?? missingLabel}
      value={value || undefined}
    />
  );
}
