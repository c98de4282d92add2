import { eq } from 'drizzle-orm';
import type { DictionaryCode, FieldOption } from '@contract/dictionaries';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { badRequest } from '@server/runtime/errors';
import { dictionaryOptions } from './tables';

/** Read, not copied into each school, so a dictionary added later reaches existing schools too. */
const DEFAULTS: Record<DictionaryCode, FieldOption[]> = {
  ClassType: [
    { value: 'foundation', label: '精讲班' },
    { value: 'practice', label: '习题班' },
    { value: 'sprint', label: '冲刺班' },
    { value: 'complete', label: '全程班' },
    { value: 'open', label: '公开课' },
  ],
  CircleClass: [
    { value: 'exam', label: '备考' },
    { value: 'career', label: '职场' },
    { value: 'life', label: '生活' },
  ],
  TopicClass: [
    { value: 'study', label: '学习' },
    { value: 'experience', label: '经验' },
    { value: 'chat', label: '闲聊' },
  ],
  FeedbackCategory: [
    { value: 'course', label: '课程与学习' },
    { value: 'order', label: '订单与支付' },
    { value: 'account', label: '账号' },
    { value: 'fault', label: '功能异常' },
    { value: 'idea', label: '建议' },
    { value: 'other', label: '其他' },
  ],
};

export async function readOptions(code: DictionaryCode): Promise<FieldOption[]> {
  const own = await db()
    .select()
    .from(dictionaryOptions)
    .where(eq(dictionaryOptions.code, code))
    .orderBy(dictionaryOptions.position);
  if (own.length === 0) return DEFAULTS[code];
  return own.map(({ value, label, isRetired }) => ({
    value,
    label,
    ...(isRetired && { isRetired }),
  }));
}

/** An empty list brings the defaults back. */
export async function replaceOptions(code: DictionaryCode, options: FieldOption[]): Promise<void> {
  const values = new Set(options.map(({ value }) => value));
  if (values.size < options.length) throw badRequest('选项的值不能重复');
  await lockName(`dictionary:${code}`);
  await db().delete(dictionaryOptions).where(eq(dictionaryOptions.code, code));
  if (options.length === 0) return;
  await db()
    .insert(dictionaryOptions)
    .values(options.map((option, position) => ({ ...option, code, position })));
}

/** A retired option passes, so that a record that holds it can still be saved and copied. */
export async function assertOption(code: DictionaryCode, value: string): Promise<void> {
  const options = await readOptions(code);
  if (!options.some((option) => option.value === value)) throw badRequest(`没有“${value}”这个选项`);
}
