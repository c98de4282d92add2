import { Flex, Tag } from 'antd';
import type { ReactElement } from 'react';
import type { AgreementState } from '@contract/agreements-staff';

export function AgreementTags({ current, hasDraft }: AgreementState): ReactElement {
  return (
    <Flex gap={4}>
      {current.isTemplate ? (
        <Tag color="warning">未审阅的模板</Tag>
      ) : (
        <Tag color="success">已发布</Tag>
      )}
      {hasDraft && <Tag color="processing">有草稿</Tag>}
    </Flex>
  );
}
