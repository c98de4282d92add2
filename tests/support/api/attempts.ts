import { and, eq, ne } from 'drizzle-orm';
import { startAttempt } from '@server/modules/attempts';
import { addQuestions, banks, questions } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import { addBank, portableQuestion } from './questions';

export const RESUME = 'POST /api/consumer-pc/TestPaper/ResumeAttempt';
export const SYNC = 'POST /api/consumer-pc/TestPaper/SyncAnswers';
export const SUBMIT = 'POST /api/consumer-pc/TestPaper/Submit';

export const choice = (letters) => ({ kind: 'choice', letters });
export const judge = (isTrue) => ({ kind: 'judge', isTrue });
export const blanks = (...texts) => ({ kind: 'blanks', texts });
export const essay = (text, photoIds = []) => ({ kind: 'essay', text, photoIds });

const options = ['<p>甲</p>', '<p>乙</p>', '<p>丙</p>', '<p>丁</p>'];
const filed = { chapterPath: ['第一章'], explanation: '<p>保密的解析</p>' };
const question = (type, stem, answer, details = {}) => ({
  ...filed,
  type,
  stem: `<p>${stem}</p>`,
  options: [],
  answer,
  ...details,
});

/** One of each type that can be answered. `RIGHT` answers them in order. */
export const ONE_OF_EACH = [
  question('single', '单选', 'B', { options, knowledgePoints: ['要素'] }),
  question('multiple', '多选', 'ACD', { options, knowledgePoints: ['要素'] }),
  question('judge', '判断', true, { knowledgePoints: ['等式'] }),
  question('blank', '____等于____', [['资产'], ['Equity', '权益']], { knowledgePoints: ['等式'] }),
  question('essay', '简答', '<p>保密的参考答案</p>'),
];
export const RIGHT = [choice('B'), choice('ACD'), judge(true), blanks('资产', '权益'), essay('答')];

/** So many single choices, whose key is B. */
export const singleChoices = (count, details = {}) =>
  Array.from({ length: count }, (_, index) =>
    question('single', `第${index + 1}题`, 'B', { options, ...details }),
  );

/** An open bank of a new subject. `questionIds` are in order, with groups' children for groups. */
export async function stockBank(
  school,
  list = ONE_OF_EACH,
  { name = '测试题库', isOpen = true } = {},
) {
  const bank = await addBank(school, name);
  await school.inSteps(() => addQuestions(bank.id, list.map(portableQuestion)));
  return school.run(async () => {
    await db().update(banks).set({ isOpen }).where(eq(banks.id, bank.id));
    const rows = await db()
      .select({ id: questions.id })
      .from(questions)
      .where(and(eq(questions.bankId, bank.id), ne(questions.type, 'group')))
      .orderBy(questions.id);
    return { ...bank, isOpen, questionIds: rows.map(({ id }) => id) };
  });
}

/** Starts an attempt straight from the engine, and gives its id. */
export async function begin(school, learner, questionIds, plan = {}) {
  const { attemptId } = await school.run(() =>
    startAttempt({
      userId: learner.userId,
      kind: 'tailored',
      subjectId: null,
      title: '练习',
      items: questionIds.map((questionId) => ({ questionId })),
      keyRule: 'after-hand-in',
      ...plan,
    }),
  );
  return attemptId;
}

export const answerAt = (position, response, details = {}) => ({
  position,
  epoch: 1,
  sequence: 1,
  response,
  isFlagged: false,
  isConfirmed: true,
  spentMs: 1000,
  ...details,
});

export const resume = (learner, attemptId, deviceId = 'first-device') =>
  learner.call(RESUME, { body: { attemptId, deviceId } });

export const sheetOf = (learner, id) =>
  learner.call('GET /api/consumer-pc/TestPaper/GetAttempt', { query: { id } });

/** Gives these responses in order and hands in. */
export async function finish(learner, attemptId, responses) {
  const { epoch } = await resume(learner, attemptId);
  const answers = responses.map((response, position) => answerAt(position, response, { epoch }));
  return learner.call(SUBMIT, { body: { attemptId, answers } });
}

/** Learners who have each opened two single choices. `send` gives the reply, whatever its status. */
export async function seatLearners(school, count) {
  const { questionIds } = await stockBank(school, singleChoices(2));
  const hall = [];
  while (hall.length < count) {
    const learner = await school.learner();
    const attemptId = await begin(school, learner, questionIds);
    await resume(learner, attemptId);
    const send = (position, letters) =>
      learner.attempt(SYNC, {
        body: { attemptId, answers: [answerAt(position, choice(letters))] },
      });
    hall.push({ learner, attemptId, send });
  }
  return hall;
}
