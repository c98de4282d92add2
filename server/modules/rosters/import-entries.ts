import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { RosterEntry, RosterTally } from '@contract/rosters';
import {
  createAccount,
  findAccountByPhone,
  placeholderName,
  renameAccount,
  studentNumberOf,
} from '@server/modules/accounts';
import { grantUnlessHeld, readGrantable } from '@server/modules/entitlements';
import { protectionOf, readPerson, tagLearners } from '@server/modules/learners';
import type { Product } from '@server/modules/products';
import { transaction } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';

/** The embedded database runs one transaction at a time, and learners wait behind each. */
const ENTRIES_PER_TRANSACTION = 10;

interface Grant {
  product: Product;
  lastDay?: string | null;
}

interface CheckedEntry extends Omit<RosterEntry, 'grants'> {
  grants: Grant[];
}

/** Refuses the whole batch before any of it is written. */
async function checkGrants(entries: RosterEntry[]): Promise<CheckedEntry[]> {
  const grantable = new Map<string, Product>();
  const checked: CheckedEntry[] = [];
  for (const entry of entries) {
    const grants: Grant[] = [];
    for (const { productId, lastDay } of entry.grants) {
      const terms = `${productId} ${lastDay}`;
      const product = grantable.get(terms) ?? (await readGrantable(productId, lastDay));
      grantable.set(terms, product);
      grants.push({ product, lastDay });
    }
    checked.push({ ...entry, grants });
  }
  return checked;
}

/** A roster names only people who have no name of their own yet. */
async function ensureLearner({
  phone,
  name,
}: CheckedEntry): Promise<{ userId: string; isNew: boolean }> {
  const known = await findAccountByPhone(phone);
  if (!known) {
    const { id } = await createAccount({ phone, name: name || undefined });
    await studentNumberOf(id);
    return { userId: id, isNew: true };
  }
  if (name && known.name === placeholderName(phone) && !protectionOf(await readPerson(known.id))) {
    await renameAccount(known.id, name);
  }
  return { userId: known.id, isNew: false };
}

export async function importEntries(
  entries: RosterEntry[],
  staffId: string,
): Promise<{ tally: RosterTally; productTitles: string[] }> {
  const checked = await transaction(() => checkGrants(entries));
  const tally = { created: 0, granted: 0, alreadyHeld: 0 };

  async function importEntry(entry: CheckedEntry): Promise<void> {
    const { userId, isNew } = await ensureLearner(entry);
    if (isNew) tally.created += 1;
    await tagLearners([userId], entry.tags);
    for (const { product, lastDay } of entry.grants) {
      const hasGained = await grantUnlessHeld(product, { userId, lastDay, grantedById: staffId });
      tally[hasGained ? 'granted' : 'alreadyHeld'] += 1;
    }
  }

  for (let start = 0; start < checked.length; start += ENTRIES_PER_TRANSACTION) {
    await transaction(async () => {
      // Two imports at once would race for the same phones, and lock courses in different orders.
      await lockName('roster-import');
      for (const entry of checked.slice(start, start + ENTRIES_PER_TRANSACTION))
        await importEntry(entry);
    });
    await letOthersRun();
  }
  const titles = checked.flatMap(({ grants }) => grants.map(({ product }) => product.title));
  return { tally, productTitles: [...new Set(titles)] };
}
