import { DEMO_PHONES, type ConsoleStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { transaction } from '@server/runtime/context';
import { kindNamed } from './kinds';
import { moderate } from './moderate';
import { addWords } from './words';

/** Kinds go by name here, since the modules that define them depend on this one. */
const WAITING = [
  {
    kind: 'profile.signature',
    phone: DEMO_PHONES.promoter,
    text: '（演示）想要资料的同学加 微 信',
  },
  { kind: 'profile.signature', phone: DEMO_PHONES.company, text: '（演示）内部培训，初级会计包过' },
];

export async function seedDemo(): Promise<void> {
  await transaction(async () => {
    await addWords({ action: 'reject', lines: '演示禁用词\n代考\n出售答案' });
    await addWords({ action: 'review', lines: '演示待审词\n包过\n加微信' });
  });
  for (const { kind, phone, text } of WAITING) {
    const { id } = await transaction(() => demoAccount(phone));
    await moderate(kindNamed(kind), { authorId: id, subjectId: id, platform: 'h5', text });
  }
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([
    { path: '/moderation', expect: '初级会计包过' },
    { path: '/moderation-words', expect: '演示禁用词' },
  ]);
}
