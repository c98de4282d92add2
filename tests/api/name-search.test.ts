import { renameAccount, replacePhone } from '@server/modules/accounts';
import { setUpServer } from '@tests/support/api';
import { setUpCampus } from '@tests/support/api/community';

const server = setUpServer();

async function setUp() {
  const { school, owner, guest, newMember } = await setUpCampus(server);
  async function newAuthor(name?: string) {
    const author = await newMember(name);
    await author.post('你好');
    return author;
  }
  async function find(keyword) {
    const { items } = await guest.call(
      'GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList',
      { query: { keyword } },
    );
    return items.map(({ name }) => name);
  }
  return { school, owner, newAuthor, find };
}

test('any run of a name finds it, in either case, and nothing else does', async () => {
  const { newAuthor, find } = await setUp();
  const name = 'Amy 上岸上课🎓';
  await newAuthor(name);
  for (const keyword of [name, 'aMY', 'y 上', '岸', '岸上课', '🎓']) {
    expect([keyword, await find(keyword)]).toEqual([keyword, [name]]);
  }
  for (const keyword of ['岸上岸', '课上', '上 Amy', '%', '_']) {
    expect([keyword, await find(keyword)]).toEqual([keyword, []]);
  }
});

test('a person is found by their current name alone, however it changed', async () => {
  const { school, owner, newAuthor, find } = await setUp();
  const [named, unnamed] = [await newAuthor('小满'), await newAuthor()];

  await school.run(() => renameAccount(named.userId, '立夏'));
  expect([await find('小满'), await find('立夏')]).toEqual([[], ['立夏']]);

  await school.run(() => replacePhone({ userId: unnamed.userId }, '13700007777'));
  expect(await find('7777')).toEqual(['学员7777']);

  await owner.call('POST /api/admin/learners/{id}/merge', {
    params: { id: unnamed.userId },
    body: { absorbedId: named.userId },
  });
  expect([await find('7777'), await find('立夏')]).toEqual([[], ['立夏']]);
});
