import { type ReactElement, useEffect, useState } from 'react';
import { EvidencePhotos } from '@app/features/evidence/evidence-photos';
import { StarPicker, Stars } from '@app/features/reviews/stars';
import { onHubMessage } from '@app/lib/hub-messages';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery, usePagedQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { confirm } from '@app/platform/feedback';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { ButtonRow } from '@app/ui/inline';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { RecordView } from '@app/ui/record-view';
import { Remark } from '@app/ui/remark';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import type { WorkOrder } from '@contract/work-orders';
import { DIALOGUE, SHOWING_WORK_ORDERS, StateTag, WORK_ORDER } from './work-order-parts';

const REFRESHING = { invalidates: SHOWING_WORK_ORDERS };

function Rating({ workOrder: { id, rating } }: { workOrder: WorkOrder }): ReactElement {
  const [reviews, setReviews] = useState(0);
  const rate = useApiMutation('PUT /api/consumer-uc/WorkOrderManage/CustomerReviews', REFRESHING);
  if (rating) return <MediaRow title="你的评价" trailing={<Stars rating={rating} />} />;
  return (
    <Card>
      <Section title="这次服务怎么样？">
        <Stack>
          <StarPicker rating={reviews} onChange={setReviews} />
          <Button
            block
            disabled={reviews === 0}
            loading={rate.isPending}
            onPress={() => rate.mutate({ query: { id, reviews } })}
          >
            提交评价
          </Button>
        </Stack>
      </Section>
    </Card>
  );
}

function OpenActions({ id }: { id: string }): ReactElement {
  const close = useApiMutation('PUT /api/consumer-uc/WorkOrderManage/CloseWorkOrder', REFRESHING);

  async function askToClose(): Promise<void> {
    const question = {
      content: '关闭后不能再留言。',
      title: '问题解决了？',
      confirmText: '关闭反馈',
    };
    if (await confirm(question)) close.mutate({ query: { id } });
  }

  return (
    <BottomBar>
      <ButtonRow>
        <Button
          block
          size="large"
          variant="secondary"
          loading={close.isPending}
          onPress={() => void askToClose()}
        >
          已解决
        </Button>
        <Button block size="large" onPress={() => void navigate('leaveMessage', { id })}>
          留言
        </Button>
      </ButtonRow>
    </BottomBar>
  );
}

function Dialogue({ workOrder }: { workOrder: WorkOrder }): ReactElement {
  const { id, categoryName, contact, state, isUnread } = workOrder;
  const dialogue = usePagedQuery(DIALOGUE, { query: { id } });
  const { mutate: markRead } = useApiMutation('PUT /api/consumer-uc/WorkOrderManage/SetRead', {
    ...REFRESHING,
    hint: false,
    toastError: false,
  });
  useEffect(() => {
    if (isUnread) markRead({ query: { id } });
  }, [id, isUnread, markRead]);
  useEffect(() => onHubMessage('NoticesChanged', () => void invalidateCalls(WORK_ORDER)), []);

  return (
    <>
      <Stack inset>
        <MediaRow
          title={categoryName}
          details={[contact && `联系方式：${contact}`]}
          trailing={<StateTag state={state} />}
        />
        {state === 'closed' && <Rating workOrder={workOrder} />}
        <PagedList
          query={dialogue}
          keyOf={(message) => message.id}
          renderItem={({ isFromStaff, text, photos, createdAt }) => (
            <Remark title={isFromStaff ? '客服' : '我'} text={text} time={createdAt}>
              {photos.length > 0 && <EvidencePhotos photos={photos} />}
            </Remark>
          )}
          empty={null}
        />
      </Stack>
      {state !== 'closed' && <OpenActions id={id} />}
    </>
  );
}

export function WorkOrderScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView
      query={useApiQuery(WORK_ORDER, { query: { id } }, { staleTime: 0 })}
      noun="反馈"
      icon="note"
    >
      {(workOrder) => <Dialogue workOrder={workOrder} />}
    </RecordView>
  );
}
