import { z } from 'zod';
import {
  byId,
  creatingCall,
  editingCall,
  listingCall,
  phaseSchema,
  scheduledFields,
  scheduledView,
} from './campaigns';
import { id, requestKey, text } from './common';
import { defineCalls } from './define';
import { rewardSchema } from './prizes';

/** Odds are counted in ten-thousandths. */
export const CERTAIN = 10_000;
export const MAX_SLOTS = 7;

export const TASK_KINDS = {
  'check-in': { name: '每日签到', unit: '天' },
  watch: { name: '观看直播', unit: '分钟' },
  purchase: { name: '完成购买', unit: '单' },
  share: { name: '分享给好友，好友登录', unit: '人' },
} as const;
export type TaskKind = keyof typeof TASK_KINDS;
const kind = z.enum(Object.keys(TASK_KINDS) as TaskKind[], '请选择任务');

const slotSchema = z.object({
  id: requestKey.describe('Chosen at random for a new slot. Its winners are counted under it.'),
  reward: rewardSchema,
  odds: z.int().min(1).max(CERTAIN),
  stock: z.int().min(0).max(1_000_000),
});
export type Slot = z.infer<typeof slotSchema>;

const taskSchema = z.object({
  kind,
  target: z.int().min(1).max(1000),
  chances: z.int().min(1).max(100),
});
export type Task = z.infer<typeof taskSchema>;

const areDistinct = (keys: string[]): boolean => new Set(keys).size === keys.length;

export const lotteryFields = scheduledFields.safeExtend({
  rules: text(2000).default(''),
  freeChances: z.int().min(0).max(100),
  slots: z
    .array(slotSchema)
    .min(1, '请至少添加一个奖品')
    .max(MAX_SLOTS)
    .refine((slots) => areDistinct(slots.map((slot) => slot.id)), '奖品的编号不能重复')
    .refine(
      (slots) => slots.reduce((sum, { odds }) => sum + odds, 0) <= CERTAIN,
      '中奖率合计不能超过 100%',
    ),
  tasks: z
    .array(taskSchema)
    .refine((tasks) => areDistinct(tasks.map((task) => task.kind)), '每种任务只能添加一次')
    .default([]),
  allowsSharingInWechat: z.boolean().default(false),
});
export type LotteryFields = z.infer<typeof lotteryFields>;

const lotteryRowSchema = lotteryFields.safeExtend({
  id,
  phase: phaseSchema,
  drawCount: z.int(),
  winCount: z.int(),
});

const lotterySchema = scheduledView.extend({
  rules: z.string(),
  slots: z.array(z.object({ id: z.string(), name: z.string(), odds: z.int(), left: z.int() })),
  winners: z.array(z.object({ id, name: z.string(), prizeName: z.string() })),
});
export type Lottery = z.infer<typeof lotterySchema>;

const drawSchema = z.object({ slotId: z.string().nullable(), prizeId: id.nullable() });
export type Draw = z.infer<typeof drawSchema>;

const myTaskSchema = taskSchema.extend({
  name: z.string(),
  unit: z.string(),
  progress: z.int().describe('Since I took it up, by the server’s own records.'),
  state: z.enum(['offered', 'taken', 'done', 'rewarded']),
});
export type MyTask = z.infer<typeof myTaskSchema>;

const mine = { access: 'learner', feature: 'lottery' } as const;
const ofTask = byId.extend({ kind });

export const lotteriesCalls = defineCalls({
  'GET /api/consumer-oc/LuckDraw/GetLuckDrawPrizeList': {
    ...mine,
    summary: 'A lottery with its prizes, odds and latest winners',
    query: byId,
    response: lotterySchema,
  },
  'GET /api/consumer-oc/LuckDraw/GetUserLuckDrawUserTimes': {
    ...mine,
    summary: 'How many draws I have left',
    query: byId,
    response: z.object({ left: z.int() }),
  },
  'GET /api/consumer-oc/LuckDraw/GetLuckDrawResult': {
    ...mine,
    summary: 'Draw. A repeat with the same key gives the same result and costs no chance',
    query: byId.extend({ requestKey }),
    response: drawSchema,
  },
  'GET /api/consumer-oc/ActivityTaskApp/UserTaskList': {
    ...mine,
    summary: 'A lottery’s tasks, and how far I am with each',
    query: byId,
    response: z.array(myTaskSchema),
    aliases: [
      'GET /api/consumer-oc/ActivityTaskApp/user_task_list',
      'GET /api/consumer-oc/ActivityTaskApp/GetTaskActivityAssociationList',
    ],
  },
  'POST /api/consumer-oc/ActivityTaskApp/RecieveTask': {
    ...mine,
    summary: 'Take up a task. What I do from now on counts',
    body: ofTask,
  },
  'POST /api/consumer-oc/ActivityTaskApp/GrantLuckDrawUserTimesBySucceed': {
    ...mine,
    summary: 'Collect the chances of a task that is done, once',
    body: ofTask,
  },
  'GET /api/admin/lotteries': listingCall('Lotteries', lotteryRowSchema),
  'POST /api/admin/lotteries': creatingCall('抽奖', lotteryFields),
  'PUT /api/admin/lotteries/{id}': editingCall('抽奖', lotteryFields),
});
