import { notify } from '@server/modules/notices';
import { excerptOf } from '@server/runtime/excerpt';

interface Removal {
  authorId: string;
  /** What it was, such as 动态. */
  noun: string;
  text: string;
  reason: string;
}

/** Tells an author that staff have removed something that was already public. */
export async function announceRemoval({ authorId, noun, text, reason }: Removal): Promise<void> {
  const content = `${text ? `“${excerptOf(text)}”\n` : ''}原因：${reason}`;
  await notify(authorId, '105-4', {}, { title: `你的${noun}已被撤下`, content });
}
