import { TreeSelect } from 'antd';
import type { ReactElement } from 'react';
import { useApiQuery } from '../lib/queries';
import type { InputProps } from '../ui/inputs';

interface SubjectSelectProps extends Omit<InputProps<string | null>, 'onChange'> {
  /** Null once cleared. */
  onChange?(subjectId: string | null): void;
  'aria-label'?: string;
}

/** Picks one subject from the school's tree, and holds its id. */
export function SubjectSelect(props: SubjectSelectProps): ReactElement {
  const { value, onChange, placeholder = '选择科目', ...rest } = props;
  const tree = useApiQuery('GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList');

  return (
    <TreeSelect<string | undefined>
      {...rest}
      allowClear
      treeDefaultExpandAll
      showSearch={{ treeNodeFilterProp: 'name' }}
      popupMatchSelectWidth={false}
      style={{ width: '100%' }}
      placeholder={placeholder}
      loading={tree.isPending}
      notFoundContent={tree.error?.message ?? '没有找到科目'}
      fieldNames={{ label: 'name', value: 'id' }}
      treeData={tree.data}
      // Without the tree, antd would show the id.
      value={tree.data && value ? value : undefined}
      onChange={(subjectId) => onChange?.(subjectId ?? null)}
    />
  );
}
