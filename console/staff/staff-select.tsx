import { Select } from 'antd';
import type { ReactElement } from 'react';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';

type StaffSelectProps =
  | (InputProps<string | undefined> & { multiple?: false })
  | (InputProps<string[]> & { multiple: true });

/** Picks colleagues by name, and holds their account ids. */
export function StaffSelect({ multiple, ...input }: StaffSelectProps): ReactElement {
  const staff = useApiQuery('GET /api/admin/staff/names');
  const nameOf = (userId: string | number): string => {
    if (!staff.data) return '…';
    return staff.data.find(({ id }) => id === userId)?.name ?? '已移除的员工';
  };

  return (
    <Select<string | string[] | undefined>
      placeholder="选择员工"
      {...(input as InputProps<string | string[] | undefined>)}
      allowClear
      mode={multiple ? 'multiple' : undefined}
      showSearch={{ optionFilterProp: 'label' }}
      loading={staff.isPending}
      options={staff.data?.map(({ id, name }) => ({ value: id, label: name }))}
      labelRender={({ value }) => nameOf(value)}
      notFoundContent={staff.error?.message ?? '没有找到这位员工'}
      style={{ width: '100%' }}
    />
  );
}
