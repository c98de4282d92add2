const { publishPaper, writeQuestions } = require('../../tests/support/exam-paper');
const { PICTURE } = require('../sample-files');

/** Single choices whose key is B, worth 1 to 3 marks. @type {(asOwner: Function, count: number) => Promise<any[]>} */
async function writeExam(asOwner, count) {
  const subject = await asOwner('POST /api/admin/subjects', {
    body: { name: '统考', parentId: null },
  });
  await asOwner('POST /api/admin/banks', {
    body: { name: '统考题库', subjectId: subject.id, isOpen: false },
  });
  return writeQuestions(
    asOwner,
    Array.from({ length: count }, (_, index) => 1 + (index % 3)),
  );
}

/** Gives the path of a picture that every candidate is to fetch. @param {Function} asOwner */
async function uploadPicture(asOwner) {
  const query = { name: 'figure.jpg', visibility: 'public' };
  const { id } = await asOwner('POST /api/admin/files/upload', {
    query,
    body: PICTURE,
  });
  return `/api/Res/imageFile/${id}`;
}

module.exports = { publishPaper, uploadPicture, writeExam };
