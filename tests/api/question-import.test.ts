import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { QUESTION_FILE_LIMITS } from '@contract/question-files';
import { REVIEW_DAYS } from '@contract/question-import';
import { importQuestionFile, readImportedQuestions } from '@server/modules/question-import';
import { saveNextStep } from '@server/modules/question-import/save';
import { SLICE_SIZE } from '@server/modules/question-import/slices';
import { drafts, imports } from '@server/modules/question-import/tables';
import { bankChapters, questions, readQuestions } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';
import { IMPORTS, manySums, schoolWithBank, sums } from '@tests/support/api/question-imports';

const server = setUpServer();

const statusesOf = async (review, filter?) =>
  (await review.drafts(filter)).map(({ status }) => status);

test('problems block saving until fixed, and the same file again adds nothing', async () => {
  const { school, owner, upload, count } = await schoolWithBank(server);
  const file = sums([
    [1, 'A'],
    [2, ''],
    [1, 'A'],
    [1, 'B'],
  ]);
  const review = await upload(file);
  expect(await statusesOf(review)).toEqual(['ready', 'fault', 'duplicate', 'conflict']);
  expect(await review.begin()).toMatchObject({ status: 409, msg: '还有 2 道题需要处理' });

  const [conflict, fault] = await review.drafts('problems');
  expect(conflict.duplicateNote).toContain('那里是“A”，这里是“B”');
  await review.edit(fault, { answer: 'A', stem: '<p>改过的题干<script>x</script></p>' });
  expect((await review.edit(fault, { answer: 'B' })).status).toBe(409);
  await review.edit(conflict, { answer: 'A' });
  const [first] = await review.drafts();
  await owner.call(`POST ${IMPORTS}/drafts`, {
    params: review.params,
    body: { afterId: first.id, content: { ...first.content, stem: '<p>漏掉的题</p>' } },
  });
  expect(await review.save()).toMatchObject({ state: 'saved', savedCount: 3 });
  expect((await review.edit(first, {})).msg).toBe('这份文件已导入，不能再改动');

  const ids = [...(await school.run(() => readImportedQuestions(review.params.id))).keys()];
  const stored = await school.run(() => readQuestions(ids));
  expect(ids.map((id) => stored.find((one) => one.id === id).plainText)).toEqual(
    ['1 加一', '漏掉的题', '改过的题干'].map((words) => expect.stringContaining(words)),
  );

  const again = await upload(file);
  expect(await statusesOf(again)).toEqual(Array(4).fill('duplicate'));
  await again.save();
  expect(await count()).toBe(3);
});

test('leaving a question out brings its twin forward; a duplicate can be kept', async () => {
  const { upload } = await schoolWithBank(server);
  const review = await upload(
    sums([
      [1, 'B'],
      [1, 'A'],
      [1, 'A'],
    ]),
  );
  await review.decide('leaveOut', { draftId: (await review.drafts())[0].id });
  expect(await statusesOf(review)).toEqual(['leftOut', 'ready', 'duplicate']);
  await review.decide('keepDuplicate', { filter: 'duplicate' });
  expect(await review.save()).toMatchObject({ savedCount: 2 });
});

test('a key that the bank has gained since the review sends the import back', async () => {
  const { upload, count } = await schoolWithBank(server);
  const late = await upload(
    sums([
      [1, 'B'],
      [2, 'A'],
    ]),
  );
  await (await upload(sums([[1, 'A']]))).save();
  expect(await late.save()).toMatchObject({ state: 'review', counts: { conflict: 1 } });
  expect([await count(), await count('hidden')]).toEqual([1, 0]);
});

test('batches stay hidden, and a failure halfway leaves nothing', async () => {
  const { school, owner, bank, upload, count } = await schoolWithBank(server);
  const review = await upload(manySums(SLICE_SIZE + 1));
  const spoil = (answer) =>
    school.run(() =>
      db()
        .update(drafts)
        .set({ key: { answer } })
        .where(eq(drafts.position, SLICE_SIZE + 1)),
    );
  await spoil('Z');
  await review.begin();
  await school.inSteps(() => saveNextStep(review.params.id));
  expect([await count(), await count('hidden')]).toEqual([0, SLICE_SIZE]);
  expect(await owner.call('GET /api/admin/banks/{id}', { params: bank })).toMatchObject({
    questionCount: 0,
  });

  await server.drainJobs();
  expect(await review.read()).toMatchObject({
    state: 'review',
    failure: expect.stringContaining('Z'),
  });
  expect([await count('hidden'), await school.run(() => db().$count(bankChapters))]).toEqual([
    0, 0,
  ]);

  await spoil('A');
  expect(await review.save()).toMatchObject({ state: 'saved', failure: '' });
  expect(await count()).toBe(SLICE_SIZE + 1);
});

test('undo keeps what was edited since, and is audited', async () => {
  const { school, owner, upload, count } = await schoolWithBank(server);
  const review = await upload(manySums(3));
  await review.save();
  const [id] = (await school.run(() => readImportedQuestions(review.params.id))).keys();
  await school.run(() => db().update(questions).set({ version: 2 }).where(eq(questions.id, id)));
  await review.undo();
  expect(await review.read()).toMatchObject({ state: 'undone', keptCount: 1 });
  expect(await count()).toBe(1);
  expect((await review.undo()).status).toBe(409);
  expect(await statusesOf(await upload(manySums(3)))).toEqual(['duplicate', 'ready', 'ready']);

  const { items } = await owner.call('GET /api/admin/audit');
  expect(items.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['上传题目文件', '导入题目', '撤销导入题目']),
  );
});

test('undo leaves a later import the questions that it had skipped as duplicates', async () => {
  const { upload, count } = await schoolWithBank(server);
  const first = await upload(manySums(3));
  await first.save();
  const second = await upload(manySums(2));
  await second.save();
  await first.undo();
  expect([await count(), (await first.read()).keptCount]).toEqual([2, 2]);
  await second.undo();
  expect(await count()).toBe(0);
});

test('an import whose chapter was deleted during the review goes to the top of the bank', async () => {
  const { school, upload, count } = await schoolWithBank(server);
  const review = await upload(manySums(3));
  await school.run(() => db().update(imports).set({ chapterId: crypto.randomUUID() }));
  await review.save();
  expect(await count()).toBe(3);
});

test('a large import vanishes at once when undone, and a job deletes it', async () => {
  const { school, upload, count } = await schoolWithBank(server);
  const review = await upload(manySums(130));
  await review.save();
  await review.undo();
  expect([await count(), await count('hidden')]).toEqual([0, 30]);

  await server.drainJobs();
  for (const table of [questions, bankChapters, drafts]) {
    expect(await school.run(() => db().$count(table))).toBe(0);
  }
});

test('saving starts over without the questions that the bank gained meanwhile', async () => {
  const { upload, count } = await schoolWithBank(server);
  const late = await upload(manySums(130));
  await (await upload(manySums(2))).save();
  expect(await late.save()).toMatchObject({ state: 'saved', savedCount: 128 });
  expect([await count(), await count('hidden')]).toEqual([130, 0]);
});

test('pictures are stored, and one that cannot be decoded is a doubt', async () => {
  const { upload } = await schoolWithBank(server);
  const create = { width: 8, height: 8, channels: 3, background: 'red' } as const;
  const png = await sharp({ create }).png().toBuffer();
  const file = [png, png.subarray(0, 40)]
    .map(
      (bytes, index) =>
        `${index + 1}. 图${index}是红色的 ![](data:image/png;base64,${bytes.toString('base64')})\n\n答案：对\n`,
    )
    .join('\n');
  const review = await upload(file, { fileName: '看图.md' });
  const [whole, broken] = await review.drafts();
  expect(whole.content.stem).toContain('/api/Res/imageFile/');
  expect(broken).toMatchObject({ status: 'doubt', doubts: [expect.stringContaining('图片')] });
  expect((await review.begin()).status).toBe(409);
  await review.decide('confirm', { filter: 'doubt' });
  expect(await review.save()).toMatchObject({ savedCount: 2 });
});

test('answers may come in a second file', async () => {
  const { upload } = await schoolWithBank(server);
  const paper = '1. 一加一是（ ）\nA. 一 B. 二\n2. 二减一是（ ）\nA. 一 B. 二\n';
  const answers = '1. B\n2. A\n';
  const query = { fileName: '卷.txt', answersName: '答案.txt', answersBytes: answers.length };
  const review = await upload(paper + answers, query);
  expect((await review.drafts()).map(({ content }) => content.answer)).toEqual(['B', 'A']);
});

test('a refused file leaves no import, and an abandoned review is swept', async () => {
  const { owner, upload, uploadInput } = await schoolWithBank(server);
  const attempt = (file) => owner.attempt(`PUT ${IMPORTS}`, uploadInput(file));
  const total = async () => (await owner.call('GET /api/admin/question-imports')).total;
  expect(
    (await attempt(Buffer.alloc(QUESTION_FILE_LIMITS.fileMegabytes * 2 ** 20 + 1))).status,
  ).toBe(413);
  expect((await attempt('%PDF-1.7')).status).toBe(400);
  expect(await total()).toBe(0);

  await (await upload(manySums(1))).save();
  await upload(manySums(2));
  server.clock.advance((REVIEW_DAYS + 1) * DAY_MS);
  await server.sweep('question-import.discard-abandoned');
  server.clock.advance(-(REVIEW_DAYS + 1) * DAY_MS);
  expect(await total()).toBe(1);
});

test('another school can neither see an import nor import into the bank', async () => {
  const { upload, uploadInput } = await schoolWithBank(server);
  const { params } = await upload(manySums(1));
  const outsider = await (await server.createSchool()).owner();
  for (const call of [`GET ${IMPORTS}`, `DELETE ${IMPORTS}`, `POST ${IMPORTS}/save`]) {
    expect((await outsider.attempt(call, { params })).status).toBe(404);
  }
  expect((await outsider.call(`GET ${IMPORTS}/drafts`, { params })).items).toEqual([]);
  expect((await outsider.attempt(`PUT ${IMPORTS}`, uploadInput(manySums(1)))).status).toBe(404);
});

test('without a review, a file with problems is refused unless they may be left out', async () => {
  const { school, bank, count } = await schoolWithBank(server);
  const file = {
    name: '题目.csv',
    bytes: Buffer.from(
      sums([
        [1, 'A'],
        [2, ''],
      ]),
    ),
  };
  const run = (skipsProblems) =>
    school.inSteps(() => importQuestionFile({ bankId: bank.id, file, skipsProblems }));
  await expect(run(false)).rejects.toThrow('没有答案');
  expect(await count()).toBe(0);
  expect(await run(true)).toMatchObject({ added: 1, leftOut: 1 });
  expect(await run(true)).toMatchObject({ added: 0, duplicates: 1 });
});
