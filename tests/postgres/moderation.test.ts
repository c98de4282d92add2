import { newId } from '@server/runtime/database/columns';
import { setUpServer } from '@tests/support/api';
import { moderatedSchool } from '@tests/support/api/moderation';

const server = setUpServer();

const ROUNDS = 5;

test('of several decisions at once on the same content, one acts', async () => {
  const { submit, outcomes, reviews, approve, reject } = await moderatedSchool(server);
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all([submit('包过一'), submit('包过二')]);
    const waiting = await reviews();
    const backwards = [...waiting].reverse();
    const results = await Promise.all([approve(waiting), reject(backwards), approve(backwards)]);
    expect(results.reduce((sum, { changedCount }) => sum + changedCount, 0)).toBe(2);
    expect(outcomes).toHaveLength(2 * round);
  }
});

test('an approval never undoes an edit made at the same moment', async () => {
  const { submit, outcomes, reviews, approve } = await moderatedSchool(server);
  for (let round = 0; round < ROUNDS; round++) {
    const subjectId = newId();
    await submit('包过', { subjectId });
    const waiting = await reviews();
    await Promise.all([submit('改好了', { subjectId }), approve(waiting)]);
    expect(outcomes.at(-1)).toBe('published 改好了');
  }
});

test('of several submissions at once for one record, one waits', async () => {
  const { submit, reviews } = await moderatedSchool(server);
  for (let round = 1; round <= ROUNDS; round++) {
    const subjectId = newId();
    await Promise.all(['一', '二', '三', '四'].map((end) => submit(`包过${end}`, { subjectId })));
    expect(await reviews()).toHaveLength(round);
  }
});
