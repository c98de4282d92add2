export { readInterests, saveInterests } from './interests';
export { subjects } from './tables';
export {
  createSubject,
  findSubjectByName,
  listSubjects,
  readSubject,
  subjectLineIds,
  subjectSubtreeIds,
} from './tree';
export { registerSubjectUse } from './uses';
