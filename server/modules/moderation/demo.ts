import type { ConsoleStop } from '@contract/demo';
import { transaction } from '@server/runtime/context';
import { addWords } from './words';

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    await addWords({ action: 'reject', lines: '演示禁用词\n代考\n出售答案' });
    await addWords({ action: 'review', lines: '演示待审词\n包过\n加微信' });
  });
}

export function consoleTour(): Promise<ConsoleStop[]> {
  return Promise.resolve([
    { path: '/moderation', expect: '待审核' },
    { path: '/moderation-words', expect: '演示禁用词' },
  ]);
}
