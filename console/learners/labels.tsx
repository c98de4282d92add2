import { Flex, Tag } from 'antd';
import type { ReactElement } from 'react';
import type { Learner } from '@contract/learners';

export const stateLabelOf = ({ frozenAt }: Learner): string => (frozenAt ? '已冻结' : '正常');

export function StateTags({ learner }: { learner: Learner }): ReactElement {
  return (
    <Flex gap={4}>
      <Tag color={learner.frozenAt ? 'error' : 'success'}>{stateLabelOf(learner)}</Tag>
      {learner.isStaff && <Tag color="processing">员工</Tag>}
    </Flex>
  );
}

export function LearnerTags({
  learner,
  maxWidth,
}: {
  learner: Learner;
  maxWidth?: number;
}): ReactElement {
  if (learner.tags.length === 0) return <>—</>;
  return (
    <Flex gap={4} wrap style={{ maxWidth }}>
      {learner.tags.map(({ id, name }) => (
        <Tag key={id}>{name}</Tag>
      ))}
    </Flex>
  );
}
