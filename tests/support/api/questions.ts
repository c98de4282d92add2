import { addQuestions, createBank } from '@server/modules/questions';
import { createSubject } from '@server/modules/subjects';
import { blankQuestion } from '../questions/blank-question';

/** A complete single choice, unless told otherwise. */
export const questionBody = (details = {}) => ({
  type: 'single',
  stem: '<p>一年有几个季度？</p>',
  options: ['<p>三个</p>', '<p>四个</p>'],
  answer: 'B',
  explanation: '',
  marks: null,
  ...details,
});

export const portableQuestion = (details = {}) => blankQuestion(questionBody(details));

export function addBank(school, name = '测试题库') {
  return school.run(async () => {
    const subject = await createSubject({ name: `${name}的科目` });
    return createBank({ name, subjectId: subject.id });
  });
}

/** A new school with an empty bank, and its owner's ways of working on it. */
export async function schoolWithBank(server) {
  const school = await server.createSchool();
  const owner = await school.owner();
  const bank = await addBank(school);
  const draft = (details = {}) => ({
    ...portableQuestion(),
    bankId: bank.id,
    chapterId: null,
    pointIds: [],
    ...details,
  });

  return {
    school,
    owner,
    bank,
    draft,
    create: (details?) => owner.call('POST /api/admin/questions', { body: draft(details) }),
    read: (id) => owner.call('GET /api/admin/questions/{id}', { params: { id } }),
    /** Gives the whole envelope. */
    edit: (question, changes = {}) =>
      owner.attempt('PUT /api/admin/questions/{id}', {
        params: { id: question.id },
        body: { ...question, ...changes },
      }),
    search: (query = {}) => owner.call('GET /api/admin/questions', { query }),
    versionsOf: async ({ id }) =>
      (await owner.call('GET /api/admin/questions/{id}/versions', { params: { id } })).items,
    addMany: (list, options?) =>
      school.inSteps(() => addQuestions(bank.id, list.map(portableQuestion), options)),
  };
}
