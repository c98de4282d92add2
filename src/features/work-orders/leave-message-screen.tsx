import type { ReactElement } from 'react';
import { backTo } from '@app/lib/back-to';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Card } from '@app/ui/card';
import { MediaRow } from '@app/ui/media-row';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { SHOWING_WORK_ORDERS, StateTag, useMessageForm, WORK_ORDER } from './work-order-parts';

export function LeaveMessageScreen({ id }: { id: string }): ReactElement {
  const form = useMessageForm(`work-order:${id}`, '补充说明');
  const send = useApiMutation('POST /api/consumer-uc/WorkOrderManage/CreateWorkOrderDialogue', {
    invalidates: SHOWING_WORK_ORDERS,
    onSuccess() {
      form.clear();
      return backTo('workOrder', { id });
    },
  });
  return (
    <RecordView query={useApiQuery(WORK_ORDER, { query: { id } })} noun="反馈" icon="note">
      {({ text, categoryName, state }) => (
        <>
          <Stack inset>
            <MediaRow title={text} details={[categoryName]} trailing={<StateTag state={state} />} />
            <Card>{form.fields}</Card>
          </Stack>
          <SubmitBar
            disabled={!form.draft.text}
            loading={send.isPending}
            onPress={() => send.mutate({ body: { id, ...form.draft } })}
          >
            发送留言
          </SubmitBar>
        </>
      )}
    </RecordView>
  );
}
