import type { Sync } from '@contract/attempts';
import { checkLogin, findGoodLogins } from '@server/modules/accounts';
import { inBatches } from '@server/runtime/batches';
import { transaction } from '@server/runtime/context';
import type { Person } from '@server/runtime/tokens';
import { isDue } from './hand-in';
import { lockFreeAttempts, readItemsAt } from './records';
import { receiveAnswers, saveChanges, workOutChanges, type Changes, type Stored } from './sync';

interface Delivery {
  person: Person;
  sync: Sync;
}

/** Takes the plain cases: a good login, and its own open attempt, which nothing else is changing. */
async function storeTogether(deliveries: Delivery[]): Promise<(Stored | undefined)[]> {
  const syncs = deliveries.map(({ sync }) => sync);
  const [goodLoginIds, locked, items] = await Promise.all([
    findGoodLogins(deliveries.map(({ person }) => person)),
    lockFreeAttempts(syncs.map(({ attemptId }) => attemptId)),
    readItemsAt(
      syncs.flatMap(({ attemptId, answers }) =>
        answers.map(({ position }) => ({ attemptId, position })),
      ),
    ),
  ]);

  const untaken = new Map(
    locked.filter((one) => one.state === 'open' && !isDue(one)).map((one) => [one.id, one]),
  );
  const changes: (Changes | undefined)[] = [];
  for (const { person, sync } of deliveries) {
    const attempt = untaken.get(sync.attemptId);
    if (attempt?.userId === person.userId && goodLoginIds.has(person.loginId)) {
      // A second delivery to this attempt must build on what the first stores.
      untaken.delete(attempt.id);
      const touched = items.filter(({ attemptId }) => attemptId === attempt.id);
      changes.push(await workOutChanges(attempt, sync, touched));
    } else {
      changes.push(undefined);
    }
  }
  await saveChanges(changes.filter((one) => one !== undefined));
  return changes;
}

const storeInBatch = inBatches(storeTogether);

/** Checks the login and stores the answers. This is the busiest call, so a hall's share their cost. */
export async function deliverAnswers(person: Person, sync: Sync): Promise<Stored> {
  async function storeAlone(): Promise<Stored> {
    await checkLogin(person);
    return receiveAnswers(person.userId, sync);
  }
  return (await storeInBatch({ person, sync })) ?? transaction(storeAlone);
}
