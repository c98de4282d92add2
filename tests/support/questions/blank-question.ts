/** A portable question with nothing filled in but `fields`. */
export const blankQuestion = (fields) => ({
  type: 'single',
  stem: '',
  options: [],
  answer: null,
  explanation: '',
  marks: null,
  children: [],
  difficulty: null,
  year: null,
  source: '',
  chapterPath: [],
  knowledgePoints: [],
  ...fields,
});
