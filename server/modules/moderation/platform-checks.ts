import { currentRuntime } from '@server/runtime/context';
import { Refusal, rootCause } from '@server/runtime/errors';
import type { Answer, Checker } from './checkers';
import type { Finding } from './findings';
import type { Content } from './kinds';

export function findingsIn(answer: Answer, brand: string): Finding[] {
  if (answer === 'pass') return [];
  if (answer === 'risky') return [{ type: 'reject', cause: `未通过${brand}的内容安全检测` }];
  if (answer === 'review') return [{ type: 'review', cause: `${brand}建议人工复核` }];
  return [{ type: 'pending', traceId: answer.traceId }];
}

/** Whatever goes wrong, the content is neither lost nor published unchecked. */
async function ask(brand: string, check: () => Promise<Answer>): Promise<Finding[]> {
  try {
    return findingsIn(await check(), brand);
  } catch (error) {
    const isExplained = error instanceof Refusal;
    if (!isExplained)
      currentRuntime().log.error({ err: rootCause(error) }, 'A content check failed');
    const detail = isExplained ? error.message : '服务器出错';
    return [{ type: 'review', cause: `${brand}检测未能完成：${detail}` }];
  }
}

export async function checkOnPlatform(
  checker: Checker,
  { text, imageIds }: Content,
): Promise<Finding[]> {
  const checks = imageIds.map((imageId) => () => checker.checkImage(imageId));
  if (text !== '') checks.push(() => checker.checkText(text));
  return (await Promise.all(checks.map((check) => ask(checker.brand, check)))).flat();
}
