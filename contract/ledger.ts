/** A person's two purses. A study coin is worth one yuan, so both are counted in fen. */
export const PURSES = { balance: '余额', coins: '学币' } as const;
export type Purse = keyof typeof PURSES;

/** The school's own accounts. Money enters the books from `channel`, and leaves through it. */
export const SCHOOL_ACCOUNTS = {
  channel: '收款渠道',
  received: '已收待结',
  sales: '销售收入',
  refunding: '退款中',
  promotion: '赠送与奖励',
  commissions: '佣金',
  withdrawing: '提现中',
  fees: '手续费收入',
  adjustments: '人工调整',
} as const;
export type SchoolAccount = keyof typeof SCHOOL_ACCOUNTS;

export const MOVEMENT_KINDS = {
  payment: '付款',
  sale: '销售',
  refund: '退款',
  recharge: '充值',
  gift: '赠送',
  tip: '打赏',
  commission: '佣金',
  withdrawal: '提现',
  adjustment: '调整',
  merge: '账号合并',
} as const;
export type MovementKind = keyof typeof MOVEMENT_KINDS;
