import { day } from '@contract/common';
import {
  QUESTION_KINDS,
  type AnswerRule,
  type BlockKind,
  type FilledForm,
  type FormBlock,
  type QuestionKind,
} from '@contract/micro-forms';
import { badRequest } from '@server/runtime/errors';
import type { Answer } from './tables';

const upTo = (maxLength: number): AnswerRule => ({
  pattern: '',
  message: `最多 ${maxLength} 个字`,
  maxLength,
});

/** The app is sent these, and so checks what the server checks. */
export const RULES: Partial<Record<BlockKind, AnswerRule>> = {
  name: upTo(20),
  text: upTo(100),
  essay: upTo(1000),
  phone: { pattern: '^1[2-9]\\d{9}$', message: '请输入正确的 11 位手机号', maxLength: 11 },
  number: { pattern: '^-?\\d+(\\.\\d+)?$', message: '请输入数字', maxLength: 15 },
  email: {
    pattern: '^[\\w.+-]+@[\\w-]+(\\.[\\w-]+)+$',
    message: '请输入正确的邮箱',
    maxLength: 100,
  },
};

const isQuestion = (kind: BlockKind): kind is QuestionKind => kind in QUESTION_KINDS;

function problemWith(
  { kind, isRequired, options }: FormBlock,
  values: string[],
): string | undefined {
  const [first] = values;
  if (first === undefined) return isRequired ? '这一项必须填写' : undefined;
  if (values.length > 1 && kind !== 'choices') return '只能填写一个答案';
  const rule = RULES[kind];
  if (rule) {
    const fits = first.length <= rule.maxLength && new RegExp(rule.pattern).test(first);
    return fits ? undefined : rule.message;
  }
  if (kind === 'day') return day.safeParse(first).success ? undefined : '请选择日期';
  return values.every((value) => options.includes(value)) ? undefined : '选项已经变了，请重新选择';
}

/** Refuses with a message for each answer that is wrong. Those to removed questions are dropped. */
export function checkAnswers(blocks: FormBlock[], given: FilledForm['answers']): Answer[] {
  const answers: Answer[] = [];
  const fields: Record<string, string> = {};
  let summary: string | undefined;
  for (const block of blocks) {
    const { key, kind, label } = block;
    if (!isQuestion(kind)) continue;
    const values = [...new Set([given[key] ?? []].flat())].filter(Boolean);
    const problem = problemWith(block, values);
    if (problem) {
      fields[`answers.${key}`] = problem;
      summary ??= `${label}：${problem}`;
    } else if (values.length > 0) answers.push({ key, kind, label, value: values.join('、') });
  }
  if (summary) throw badRequest(summary, { fields });
  if (answers.length === 0) throw badRequest('请至少填写一项');
  return answers;
}
