import { backTo } from '@app/lib/back-to';
import { goHome, navigate, redirect } from '@app/lib/navigation';
import type { OutcomeAction, OutcomeTone } from '@app/ui/outcome';
import type { PayResult } from '@contract/cashier';

interface Wording {
  tone: OutcomeTone;
  title: string;
  description?: string;
  actions: OutcomeAction[];
}

const action = (text: string, go: () => Promise<void>): OutcomeAction => ({
  text,
  onPress: () => void go(),
});

/** Where what was bought can be used. Goods that come by post have no such page. */
function waysToUse({ products }: PayResult): OutcomeAction[] {
  const [first, ...others] = products.filter(({ type }) => type !== 'goods');
  if (!first) return [];
  const { id, type } = first;
  if (type === 'coin-pack') return [action('查看钱包', () => backTo('wallet'))];
  if (type === 'lesson') return [action('开始学习', () => backTo('lessonSubscription', { id }))];
  if (others.length > 0 || type === 'gift-pack')
    return [action('开始学习', () => navigate('study'))];
  if (type === 'paper') return [action('开始做题', () => backTo('paperDetails', { id }))];
  if (type === 'membership') return [action('查看会员权益', () => backTo('membership', { id }))];
  if (type === 'camp') return [action('进入训练营', () => redirect('campJoined', { id }))];
  if (type === 'service') return [action('查看服务', () => backTo('services', { id }))];
  if (type === 'article' || type === 'collection')
    return [action('开始阅读', () => backTo(type, { id }))];
  if (type === 'series' || type === 'column')
    return [action('开始学习', () => backTo(type, { id }))];
  return [action('开始学习', () => redirect('coursePlay', { courseId: id }))];
}

/** `isOverdue`: the channel has had long enough to report a payment. */
export function wordResult(result: PayResult, isOverdue: boolean): Wording {
  const { id, state, isShipped } = result;
  const view = action('查看订单', () => backTo('orderDetails', { id }));
  const pay = (text: string): OutcomeAction => action(text, () => redirect('cashier', { id }));
  const home = action('回到首页', goHome);

  const wordings: Record<PayResult['state'], Wording> = {
    paid: {
      tone: 'success',
      title: '支付成功',
      description: isShipped ? '发货后会通知你' : undefined,
      actions: [...waysToUse(result), view],
    },
    held: {
      tone: 'success',
      title: '已支付，等待生效',
      description: '活动达成后自动开通，进度可以在订单里查看',
      actions: [view, home],
    },
    confirming: {
      tone: 'pending',
      title: isOverdue ? '还没有收到付款' : '支付确认中',
      description: isOverdue
        ? '如果已经扣款，请不要重复支付，到账后会自动生效'
        : '通常只要几秒，请稍候',
      actions: isOverdue ? [pay('重新支付'), view] : [view],
    },
    reviewing: {
      tone: 'pending',
      title: '等待学校确认到账',
      description: '学校核对后会通知你，请不要重复付款',
      actions: [view, home],
    },
    unpaid: { tone: 'pending', title: '订单还没有支付', actions: [pay('去支付'), view] },
    failed: { tone: 'failure', title: '支付没有完成', actions: [pay('重新支付'), view] },
    closed: { tone: 'failure', title: '订单已关闭', actions: [view, home] },
    refunded: { tone: 'failure', title: '订单已退款', actions: [view, home] },
  };
  return wordings[state];
}
