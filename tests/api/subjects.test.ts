import { replaceOptions } from '@server/modules/dictionaries';
import { createSubject } from '@server/modules/subjects';
import { setUpServer } from '@tests/support/api';

const TREE = 'GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList';
const CHILDREN = 'GET /api/consumer-pc/KnowledgeSystemApp/GetChildListById';
const SUBJECT = 'GET /api/consumer-pc/KnowledgeSystemApp/{id}';
const MINE = 'GET /api/consumer-pc/KnowledgeSystemApp/GetMyUsersKnowledgeSystemRelationList';
const SAVE = 'POST /api/consumer-pc/KnowledgeSystemApp/ConserveUsersKnowledgeSystemRelation';
const OPTIONS = 'GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode';

const server = setUpServer();

async function schoolWithSubjects() {
  const school = await server.createSchool();
  const add = (name, parent?) => school.run(() => createSubject({ name, parentId: parent?.id }));
  const accounting = await add('会计');
  const junior = await add('初级', accounting);
  const law = await add('经济法', junior);
  const teaching = await add('教资');
  return { school, accounting, junior, law, teaching };
}

describe('the subject tree', () => {
  test('is nested and ordered, under both of its names', async () => {
    const { school, accounting, junior, law, teaching } = await schoolWithSubjects();
    const tree = [
      { ...accounting, children: [{ ...junior, children: [{ ...law, children: [] }] }] },
      { ...teaching, children: [] },
    ];
    expect(await school.guest.call(TREE)).toEqual(tree);
    expect(await school.guest.call('GET /api/consumer-uc/KnowledgeSystem/GetList')).toEqual(tree);
  });

  test('can be walked a level at a time, and upwards', async () => {
    const { school, accounting, junior, law, teaching } = await schoolWithSubjects();
    expect(await school.guest.call(CHILDREN)).toEqual([accounting, teaching]);
    expect(await school.guest.call(CHILDREN, { query: { id: accounting.id } })).toEqual([junior]);
    expect(await school.guest.call(SUBJECT, { params: { id: law.id } })).toEqual({
      ...law,
      ancestors: [accounting, junior],
    });
  });

  test('is unknown to another school', async () => {
    const { law } = await schoolWithSubjects();
    const { guest } = await server.createSchool();
    expect(await guest.call(TREE)).toEqual([]);
    expect(await guest.attempt(SUBJECT, { params: { id: law.id } })).toMatchObject({ status: 404 });
  });
});

describe('interests', () => {
  test('are replaced as a whole, keep their order and belong to one person', async () => {
    const { school, junior, law, teaching } = await schoolWithSubjects();
    const [learner, other] = [await school.learner(), await school.learner()];
    await learner.call(SAVE, { body: { subjectIds: [law.id], currentId: law.id } });
    const chosen = { subjectIds: [teaching.id, junior.id], currentId: junior.id };
    await learner.call(SAVE, { body: chosen });

    expect(await learner.call(MINE)).toEqual(chosen);
    expect(await other.call(MINE)).toEqual({ subjectIds: [], currentId: null });
    const userId = learner.userId;
    expect(await other.attempt(MINE, { query: { userId } })).toMatchObject({ status: 403 });
    expect(await other.attempt(SAVE, { body: { ...chosen, userId } })).toMatchObject({
      status: 403,
    });
  });

  test('survive a save that names a foreign subject, or a current one that is not chosen', async () => {
    const { school, junior, teaching } = await schoolWithSubjects();
    const foreign = (await schoolWithSubjects()).law;
    const learner = await school.learner();
    const chosen = { subjectIds: [junior.id], currentId: junior.id };
    await learner.call(SAVE, { body: chosen });

    expect(
      await learner.attempt(SAVE, { body: { subjectIds: [foreign.id], currentId: null } }),
    ).toMatchObject({ status: 400, msg: '科目不存在或已删除' });
    expect(
      await learner.attempt(SAVE, { body: { ...chosen, currentId: teaching.id } }),
    ).toMatchObject({ status: 400, msg: '当前科目必须是已选的兴趣之一' });
    expect(await learner.call(MINE)).toEqual(chosen);
  });

  test('chosen as a guest join the saved ones, without subjects that are gone', async () => {
    const { school, junior, teaching } = await schoolWithSubjects();
    const learner = await school.learner();
    await learner.call(SAVE, { body: { subjectIds: [junior.id], currentId: junior.id } });
    const subjectIds = [teaching.id, crypto.randomUUID()];

    expect(
      await learner.call(SAVE, { body: { subjectIds, currentId: teaching.id, merge: true } }),
    ).toEqual({ subjectIds: [teaching.id, junior.id], currentId: teaching.id });
  });
});

test('a dictionary has defaults until a school replaces them for itself', async () => {
  const [school, other] = [await server.createSchool(), await server.createSchool()];
  const own = [{ value: 'weekend', label: '周末班' }];
  await school.run(() => replaceOptions('ClassType', own));

  const input = { query: { code: 'ClassType' } };
  expect(await school.guest.call(OPTIONS, input)).toEqual(own);
  expect(await other.guest.call(OPTIONS, input)).toContainEqual({
    value: 'sprint',
    label: '冲刺班',
  });
  expect(await other.guest.attempt(OPTIONS, { query: { code: 'x' } })).toMatchObject({
    status: 400,
  });
});
