import { eq } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { demoFile } from '@server/modules/files';
import { findWaitingContent, withdrawContent } from '@server/modules/moderation';
import { db } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { setUpServer } from '@tests/support/api';
import { auditTrail } from '@tests/support/api/audit-trail';
import { moderatedSchool, remark } from '@tests/support/api/moderation';

const server = setUpServer();

describe('in a school with no platform set up', () => {
  test('content with no listed word is published at once, images too', async () => {
    const { school, submit, outcomes, reviews } = await moderatedSchool(server);
    const image = await school.inSteps(() => demoFile('logo'));
    expect(await submit('讲得很好', { imageIds: [image.id] })).toEqual({ outcome: 'pass' });
    expect(outcomes).toEqual(['published 讲得很好']);
    expect(await reviews()).toEqual([]);
  });

  test('a banned word is named to the author, however it is disguised', async () => {
    const { submit, outcomes, reviews } = await moderatedSchool(server);
    expect(await submit('包过，找我代\u200b * 考')).toEqual({
      outcome: 'reject',
      cause: '留言含有不允许发布的词“代考”，请修改后再提交',
    });
    expect([outcomes, await reviews()]).toEqual([[], []]);
  });

  test('an author with no verified phone cannot publish', async () => {
    const { school, author, submit } = await moderatedSchool(server);
    await school.run(() =>
      db().update(accounts).set({ phone: null }).where(eq(accounts.id, author.userId)),
    );
    await expect(submit('你好')).rejects.toMatchObject({
      status: 403,
      details: { reason: 'phone-required' },
    });
  });

  test('an author may submit 60 times a minute', async () => {
    const { submit } = await moderatedSchool(server);
    for (let count = 0; count < 60; count++) await submit('代考');
    await expect(submit('你好')).rejects.toThrow('每分钟最多发布 60 次');
    server.clock.advance(60_000);
    expect(await submit('你好')).toEqual({ outcome: 'pass' });
  });

  test('only public images of this school can be published', async () => {
    const { school, submit } = await moderatedSchool(server);
    const other = await server.createSchool();
    const handout = await school.inSteps(() => demoFile('handout-accounting-entries'));
    const foreign = await other.inSteps(() => demoFile('logo'));
    for (const { id } of [handout, foreign]) {
      await expect(submit('', { imageIds: [id] })).rejects.toThrow('图片不存在，请重新上传');
    }
  });
});

describe('the review queue', () => {
  test('content with a word for review is published only once staff approve it', async () => {
    const { school, submit, outcomes, reviews, approve } = await moderatedSchool(server);
    expect(await submit('一次包过')).toEqual({ outcome: 'waiting' });
    const waiting = await reviews();
    expect(waiting).toMatchObject([
      { text: '一次包过', kindLabel: '留言', authorName: '测试作者', cause: '含有敏感词“包过”' },
    ]);
    expect(outcomes).toEqual([]);

    expect(await approve(waiting)).toEqual({ changedCount: 1, skipped: [] });
    expect(outcomes).toEqual(['published 一次包过']);
    expect(await reviews({ state: 'approved' })).toMatchObject([{ reviewerName: '测试客服' }]);
    expect((await auditTrail(school)).at(-1)).toMatchObject({ target: '测试作者的留言' });
  });

  test('a bulk rejection gives its reason to each, and skips what is decided', async () => {
    const { submit, outcomes, reviews, approve, reject } = await moderatedSchool(server);
    for (const text of ['包过一', '包过二', '包过三']) await submit(text);
    const waiting = await reviews();
    await approve(await reviews({ keyword: '二' }));

    expect(await reject(waiting, '虚假承诺')).toMatchObject({
      changedCount: 2,
      skipped: [{ id: waiting[1].id, reason: '已经通过了' }],
    });
    expect(outcomes).toEqual([
      'published 包过二',
      'rejected 包过一: 虚假承诺',
      'rejected 包过三: 虚假承诺',
    ]);
  });

  test('the author is told of a rejection once, with its reason', async () => {
    const { author, submit, reviews, reject } = await moderatedSchool(server);
    await submit('包过');
    const waiting = await reviews();
    await reject(waiting, '虚假承诺');
    await reject(waiting, '含有广告');
    expect((await author.call('GET /api/consumer-uc/Notice/GetList')).items).toMatchObject([
      { title: '你的留言未通过审核', content: '原因：虚假承诺' },
    ]);
  });

  test.each([
    ['waits', '还是包过', ['还是包过'], []],
    ['passes', '认真学习', [], ['published 认真学习']],
  ])('a newer submission that %s supersedes a waiting one', async (_, text, queue, published) => {
    const { submit, outcomes, reviews, approve } = await moderatedSchool(server);
    const subjectId = newId();
    await submit('包过', { subjectId });
    const stale = await reviews();
    await submit(text, { subjectId });

    expect((await approve(stale)).skipped).toMatchObject([{ reason: '作者已经修改或撤回' }]);
    expect((await reviews()).map((review) => review.text)).toEqual(queue);
    expect(outcomes).toEqual(published);
  });

  test('waiting content outlasts a rejected edit, and leaves when it is withdrawn', async () => {
    const { school, submit, reviews } = await moderatedSchool(server);
    const subjectId = newId();
    await submit('包过', { subjectId });
    await submit('代考', { subjectId });
    const findWaiting = () => school.run(() => findWaitingContent(remark, subjectId));
    expect(await findWaiting()).toMatchObject({ text: '包过' });

    await school.run(() => withdrawContent(remark, subjectId));
    expect([await findWaiting(), await reviews()]).toEqual([undefined, []]);
  });

  test('another school neither sees nor decides it, and has a word list of its own', async () => {
    const [ours, theirs] = [await moderatedSchool(server), await moderatedSchool(server)];
    await ours.addWords('刷题', 'review');
    await ours.submit('刷题');
    expect(await theirs.submit('刷题')).toEqual({ outcome: 'pass' });
    expect(await theirs.reviews()).toEqual([]);
    await expect(theirs.approve(await ours.reviews())).rejects.toThrow('所选的内容不存在');
    expect(ours.outcomes).toEqual([]);
  });

  test('客服 may review from the start', async () => {
    const owner = await (await server.createSchool()).owner();
    const roles = await owner.call('GET /api/admin/staff/roles');
    expect(roles.find(({ name }) => name === '客服').permissions).toContain('moderation.manage');
  });
});

describe('the word list', () => {
  const listed = async (reviewer, query = {}) =>
    (await reviewer.call('GET /api/admin/moderation/words', { query })).items;

  test('holds each word once in any spelling, with the action last given', async () => {
    const { reviewer, addWords } = await moderatedSchool(server);
    const { data } = await addWords('加VX\r\n\n 加ｖｘ \n包 过', 'reject');
    expect(data).toEqual({ addedCount: 1, knownCount: 1 });
    const banned = await listed(reviewer, { action: 'reject' });
    expect(banned.map(({ word }) => word)).toEqual(['加VX', '包过', '代考']);
  });

  test.each([
    ['刷题\n***', '第 2 行只有标点或符号，匹配时它们会被忽略'],
    ['长'.repeat(51), '第 1 行超过了 50 个字，请每行写一个词'],
    [Array.from({ length: 1001 }, (_, index) => `词${index}`).join('\n'), '一次最多添加 1000 个词'],
  ])('refuses bad lines by name, and adds none (%#)', async (lines, message) => {
    const { reviewer, addWords } = await moderatedSchool(server);
    expect((await addWords(lines, 'review')).data).toEqual({ fields: { lines: message } });
    expect(await listed(reviewer)).toHaveLength(2);
  });

  test('a change or a removal applies to the next submission', async () => {
    const { reviewer, submit } = await moderatedSchool(server);
    const [{ id }] = await listed(reviewer, { keyword: '代考' });
    const change = { params: { id }, body: { action: 'review' } };
    await reviewer.call('PUT /api/admin/moderation/words/{id}', change);
    expect(await submit('代考')).toEqual({ outcome: 'waiting' });
    await reviewer.call('POST /api/admin/moderation/words/delete', { body: { ids: [id] } });
    expect(await submit('代考')).toEqual({ outcome: 'pass' });
  });
});
