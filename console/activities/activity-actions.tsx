import type { ButtonProps } from 'antd';
import type { ReactElement } from 'react';
import type { ActivityKind } from '@contract/activities';
import type { ActivityRow } from '@contract/activities-staff';
import { useApiMutation } from '../lib/queries';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton } from '../ui/drawer-button';
import { EditActivityDrawer } from './activity-drawers';

const UNPAID_ORDERS = '已下单未付款的学员，仍可在支付时限内付款。';

const WHAT_FOLLOWS: Record<ActivityKind, string> = {
  group: '还没凑满的团会解散，付款自动原路退回。已成团的不受影响。',
  flash: `还没发出的开抢提醒会取消。${UNPAID_ORDERS}`,
  quota: UNPAID_ORDERS,
  deposit: '已付定金的学员仍可按原定时间付尾款。',
};

/** Draws nothing for an activity that is over. */
export function ActivityActions(
  props: { activity: ActivityRow } & Pick<ButtonProps, 'type' | 'size'>,
): ReactElement | null {
  const { activity, ...look } = props;
  const { id, title, kind, status } = activity;
  const stop = useApiMutation('POST /api/admin/activities/{id}/stop', { done: '已停止' });
  if (status === 'ended' || status === 'stopped') return null;

  return (
    <>
      <DrawerButton
        {...look}
        drawer={(onClose) => <EditActivityDrawer activity={activity} onClose={onClose} />}
      >
        编辑
      </DrawerButton>
      <ConfirmButton
        {...look}
        danger
        question={`停止“${title}”？`}
        consequence={`停止后不再接受新的参与，也不能恢复。${WHAT_FOLLOWS[kind]}`}
        onConfirm={() => stop.mutateAsync({ params: { id } })}
      >
        停止活动
      </ConfirmButton>
    </>
  );
}
