import { lockName } from '@server/runtime/database/queries';
import { assertRevision, revisionOf } from '@server/runtime/database/revisions';
import { describeChanges } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { listHotWords, setHotWords } from './hot-words';

export const staffRoutes = [
  route('GET /api/admin/hot-words', async () => {
    const words = await listHotWords();
    return { words, revision: revisionOf(words) };
  }),

  route('PUT /api/admin/hot-words', async ({ body, audit }) => {
    await lockName('hot-words');
    const before = { words: await listHotWords() };
    assertRevision(before.words, body.revision);
    await setHotWords(body.words);
    const after = { words: await listHotWords() };
    audit({ target: '搜索热词', changes: describeChanges(before, after, { words: '热词' }) });
  }),
];
