import { PlusOutlined } from '@ant-design/icons';
import { Button, Card, Empty, Flex, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import type { CompetitionRecord, StageRecord } from '@contract/competitions-staff';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { NewRoundDrawer } from './round-drawers';
import { RoundTable } from './round-table';
import { EditStageDrawer, NewStageDrawer } from './stage-drawers';

interface StageCardProps {
  competitionId: string;
  stage: StageRecord;
}

function StageCard({ competitionId, stage }: StageCardProps): ReactElement {
  const { id, name, rounds, courseIds } = stage;
  const [drawer, setDrawer] = useState<'stage' | 'round'>();
  const close = (): void => setDrawer(undefined);
  const remove = useApiMutation('DELETE /api/admin/competition-stages/{id}', { done: '已删除' });

  const actions = (
    <Flex gap={8} align="center">
      <Typography.Text type="secondary">{courseIds.length} 门配套课程</Typography.Text>
      <Button onClick={() => setDrawer('stage')}>编辑阶段</Button>
      {rounds.length === 0 && (
        <ConfirmButton
          danger
          question={`删除阶段“${name}”？`}
          onConfirm={() => remove.mutateAsync({ params: { id } })}
        >
          删除阶段
        </ConfirmButton>
      )}
      <Button icon={<PlusOutlined aria-hidden />} onClick={() => setDrawer('round')}>
        添加场次
      </Button>
    </Flex>
  );

  return (
    <Card title={name} extra={actions}>
      <RoundTable competitionId={competitionId} rounds={rounds} />
      {drawer === 'stage' && <EditStageDrawer stage={stage} onClose={close} />}
      {drawer === 'round' && <NewRoundDrawer stage={stage} onClose={close} />}
    </Card>
  );
}

export function Schedule({ competition }: { competition: CompetitionRecord }): ReactElement {
  const { id, stages } = competition;
  return (
    <Flex vertical gap={16}>
      {stages.length === 0 && (
        <Card>
          <Empty
            image={Empty.PRESENTED_IMAGE_SIMPLE}
            description="先添加一个阶段（如“初赛”），再在里面添加场次"
          />
        </Card>
      )}
      {stages.map((stage) => (
        <StageCard key={stage.id} competitionId={id} stage={stage} />
      ))}
      <DrawerButton
        block
        type="dashed"
        icon={<PlusOutlined aria-hidden />}
        drawer={(onClose) => <NewStageDrawer competitionId={id} onClose={onClose} />}
      >
        添加阶段
      </DrawerButton>
    </Flex>
  );
}
