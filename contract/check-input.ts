import type { z } from 'zod';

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

export type CheckedInput<Data> =
  | { isValid: true; data: Data }
  | { isValid: false; message: string; fields: Record<string, string> };

/** Parses input with a Chinese message for each bad field, alike on the server and in the console. */
export function checkInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): CheckedInput<z.output<Schema>> {
  const genericMessages = new Set<string>();
  const result = schema.safeParse(input, {
    error(issue) {
      const message = describeIssue(issue);
      genericMessages.add(message);
      return message;
    },
  });
  if (result.success) return { isValid: true, data: result.data };

  const problems = result.error.issues.map(
    ({ path, message }) => [path.join('.'), message] as const,
  );
  const [path = '', first = ''] = problems[0] ?? [];
  // A schema's own sentence, such as 请输入…, stands alone; a generic one needs its subject.
  const needsSubject = genericMessages.has(first) || first.startsWith('不');
  const subject = path ? `参数 ${path} ` : '请求内容';
  return {
    isValid: false,
    message: needsSubject ? subject + first : first,
    fields: Object.fromEntries(problems.toReversed()),
  };
}
