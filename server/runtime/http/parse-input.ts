import type { z } from 'zod';
import { badRequest } from '../errors';

const MAX_DEPTH = 32;

/** NUL and half a surrogate pair are the only texts that PostgreSQL cannot store. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

const UNITS: Record<string, string> = { string: '个字', array: '项' };

function describeIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined || issue.input === null ? '不能为空' : '类型不正确';
    case 'too_small':
      if (issue.origin === 'number') return `不能小于 ${issue.minimum}`;
      return issue.minimum === 1
        ? '不能为空'
        : `不能少于 ${issue.minimum} ${UNITS[issue.origin] ?? ''}`;
    case 'too_big':
      return `不能超过 ${issue.maximum} ${UNITS[issue.origin] ?? ''}`.trim();
    case 'invalid_value':
      return `只能是 ${issue.values.join('、')}`;
    default:
      return '格式不正确';
  }
}

function assertStorable(value: unknown, path: string[] = []): void {
  if (path.length > MAX_DEPTH) throw badRequest(`请求内容的嵌套不能超过 ${MAX_DEPTH} 层`);
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    const message = '含有无法保存的字符';
    throw badRequest(`参数 ${path.join('.')} ${message}`, {
      fields: { [path.join('.')]: message },
    });
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) assertStorable(child, [...path, key]);
}

/** Parses what a client sent, or refuses it with a Chinese message for each bad field. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const genericMessages = new Set<string>();
  const result = schema.safeParse(input, {
    error(issue) {
      const message = describeIssue(issue);
      genericMessages.add(message);
      return message;
    },
  });
  if (result.success) {
    assertStorable(result.data);
    return result.data;
  }

  const problems = result.error.issues.map(
    ({ path, message }) => [path.join('.'), message] as const,
  );
  const [path = '', message = ''] = problems[0] ?? [];
  // A schema's own sentence, such as 请输入…, stands alone; a generic one needs its subject.
  const needsSubject = genericMessages.has(message) || message.startsWith('不');
  const subject = path ? `参数 ${path} ` : '请求内容';
  throw badRequest(needsSubject ? subject + message : message, {
    fields: Object.fromEntries(problems.toReversed()),
  });
}
