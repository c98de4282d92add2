import type { ReactElement } from 'react';
import { ScheduleBar } from '@app/features/campaigns/parts';
import { formatDate } from '@app/lib/format-time';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Heading, Paragraph } from '@app/ui/words';
import type { Invitation } from '@contract/invitations';

const INVITATION = 'GET /api/consumer-oc/Invitation/GetInvitation';

function Campaign({ campaign }: { campaign: Invitation }): ReactElement {
  const { id, title, rules, tiers, invitedCount, phase } = campaign;
  const invitees = usePagedQuery('GET /api/consumer-oc/Invitation/GetInviteePageList', {
    query: { id },
  });
  const receive = useApiMutation('POST /api/consumer-oc/Invitation/ReceiveReward', {
    invalidates: [INVITATION],
    onSuccess: ({ prizeId }) => navigate('prize', { id: prizeId }),
  });
  return (
    <>
      <ScheduleBar {...campaign} />
      <Stack inset>
        <Card>
          <Heading>{title}</Heading>
          <Paragraph>{rules}</Paragraph>
        </Card>
        <CellGroup title="奖励">
          {tiers.map(({ count, name, prizeId }) => (
            <Cell
              key={count}
              icon="gift"
              title={name}
              description={`邀请 ${count} 位新同学`}
              trailing={
                <Button
                  size="small"
                  variant={prizeId ? 'secondary' : 'primary'}
                  disabled={invitedCount < count || receive.isPending}
                  onPress={() => receive.mutate({ body: { id, count } })}
                >
                  {invitedCount < count
                    ? `还差 ${count - invitedCount} 人`
                    : prizeId
                      ? '查看'
                      : '领取'}
                </Button>
              }
            />
          ))}
        </CellGroup>
        <CellGroup title={`已邀请 ${invitedCount} 人`}>
          <PagedList
            query={invitees}
            keyOf={(invitee) => invitee.id}
            renderItem={({ name, createdAt }) => (
              <Cell title={name} value={formatDate(createdAt)} />
            )}
            empty={<EmptyState compact icon="users" title="还没有同学通过你注册" />}
          />
        </CellGroup>
      </Stack>
      <SubmitBar
        disabled={phase !== 'running'}
        onPress={() => void navigate('poster', { id, type: 'invitation' })}
      >
        生成我的邀请海报
      </SubmitBar>
    </>
  );
}

export function InviteScreen({ id }: { id?: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(INVITATION, { query: { id } })} noun="活动" icon="gift">
      {(campaign) =>
        campaign ? (
          <Campaign campaign={campaign} />
        ) : (
          <EmptyState icon="gift" title="这里暂时没有邀请活动" />
        )
      }
    </RecordView>
  );
}
