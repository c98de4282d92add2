import { defineContentKind, moderate } from '@server/modules/moderation';
import { afterCommit } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';

/** What became of each author's remarks, in order. */
const outcomes = new Map();

const record = ({ authorId }, entry) => {
  afterCommit(() => outcomes.get(authorId).push(entry));
  return Promise.resolve();
};

/** A kind of content, declared as any module declares its own. */
export const remark = defineContentKind({
  name: 'test.remark',
  label: '留言',
  scene: 'comment',
  approve: (content) => record(content, `published ${content.text}`),
  reject: (content, reason) => record(content, `rejected ${content.text}: ${reason}`),
});

/** A new school with an author and a reviewer. Its list bans 代考 and holds 包过 for review. */
export async function moderatedSchool(server) {
  const school = await server.createSchool();
  const author = await school.learner({ name: '测试作者' });
  const reviewer = await school.staff(['moderation.manage'], { name: '测试客服' });
  outcomes.set(author.userId, []);

  const addWords = (lines, action) =>
    reviewer.attempt('POST /api/admin/moderation/words', { body: { lines, action } });
  await addWords('代考', 'reject');
  await addWords('包过', 'review');

  return {
    school,
    author,
    reviewer,
    addWords,
    outcomes: outcomes.get(author.userId),
    submit: (text, details = {}) =>
      school.inSteps(() =>
        moderate(remark, {
          authorId: author.userId,
          subjectId: newId(),
          platform: 'h5',
          text,
          ...details,
        }),
      ),
    reviews: async (query = {}) =>
      (await reviewer.call('GET /api/admin/moderation/reviews', { query })).items,
    approve: (reviews) =>
      reviewer.call('POST /api/admin/moderation/reviews/approve', {
        body: { ids: reviews.map(({ id }) => id) },
      }),
    reject: (reviews, reason = '含有广告') =>
      reviewer.call('POST /api/admin/moderation/reviews/reject', {
        body: { ids: reviews.map(({ id }) => id), reason },
      }),
  };
}
