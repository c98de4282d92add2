import type { ConsoleStop } from '@contract/demo';
import { demoAccount } from '@server/modules/accounts';
import { findDemoCourse, type DemoCourseKey } from '@server/modules/courses';
import { DEMO_PHONES } from '@server/modules/demo';
import { transaction } from '@server/runtime/context';
import { holdsProduct, selectPeople } from './people';
import { tagLearners } from './tagging';

const FOLLOW_UP_TAG = '待回访';

const CLASS_TAGS: [DemoCourseKey, string][] = [
  ['accounting-practice', '初级会计班'],
  ['intermediate-accounting', '中级会计班'],
];

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    for (const [key, tag] of CLASS_TAGS) {
      const classmates = await selectPeople(holdsProduct((await findDemoCourse(key)).id));
      const userIds = classmates.map(({ id }) => id);
      await tagLearners(userIds, [tag]);
    }
    await tagLearners([(await demoAccount(DEMO_PHONES.learner)).id], [FOLLOW_UP_TAG]);
  });
}

export async function consoleTour(): Promise<ConsoleStop[]> {
  const learner = await demoAccount(DEMO_PHONES.learner);
  return [
    { path: '/learners', expect: learner.name },
    { path: `/learners/${learner.id}`, expect: FOLLOW_UP_TAG },
    { path: '/learners/tags', expect: FOLLOW_UP_TAG },
  ];
}
