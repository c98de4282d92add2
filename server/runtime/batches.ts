import { Backlog } from './backlog';
import { currentRuntime, currentSchool, transaction, type Runtime } from './context';
import { rootCause } from './errors';

const LARGEST_BATCH = 100;

/** Gives a result for each item in order, or undefined for one that it has left untouched. */
type BatchWork<Item, Result> = (items: Item[]) => Promise<(Result | undefined)[]>;

interface Place<Item, Result> {
  item: Item;
  settle(result: Result | undefined): void;
}

/** One school's items. A lone item goes at once, and those that arrive meanwhile go together. */
class Line<Item, Result> {
  readonly #work: BatchWork<Item, Result>;
  readonly #waiting: Place<Item, Result>[] = [];
  readonly #backlog = new Backlog();
  #isMoving = false;

  constructor(work: BatchWork<Item, Result>) {
    this.#work = work;
  }

  join(item: Item): Promise<Result | undefined> {
    this.#backlog.assertHasRoom('urgent');
    const result = new Promise<Result | undefined>((settle) =>
      this.#waiting.push({ item, settle }),
    );
    if (!this.#isMoving) void this.#move();
    return result.finally(this.#backlog.join());
  }

  async #move(): Promise<void> {
    this.#isMoving = true;
    while (this.#waiting.length > 0) await this.#runBatch();
    this.#isMoving = false;
  }

  async #runBatch(): Promise<void> {
    let batch: Place<Item, Result>[] | undefined;
    // Taken once a connection is free, since more arrive during the wait for it.
    const take = (): Place<Item, Result>[] => (batch ??= this.#waiting.splice(0, LARGEST_BATCH));
    const work = (): Promise<(Result | undefined)[]> => this.#work(take().map(({ item }) => item));
    // A whole line waits for this one transaction, so it must not wait behind other calls.
    const results = await transaction(work, 'express').catch((error: unknown) => {
      currentRuntime().log.warn({ err: rootCause(error) }, 'A batch failed, and goes one by one');
      return [];
    });
    for (const [at, place] of take().entries()) place.settle(results[at]);
  }
}

/**
 * Lets calls that arrive together share one transaction and its statements. A result comes only
 * after the commit. Undefined means that the caller must do its item alone, and if the batch failed
 * at its commit that may be a repeat. `work` should skip what is locked, or one would hold up all.
 */
export function inBatches<Item, Result>(
  work: BatchWork<Item, Result>,
): (item: Item) => Promise<Result | undefined> {
  const linesOf = new WeakMap<Runtime, Map<string, Line<Item, Result>>>();
  return (item) => {
    const lines = linesOf.get(currentRuntime()) ?? new Map<string, Line<Item, Result>>();
    const line = lines.get(currentSchool().id) ?? new Line(work);
    linesOf.set(currentRuntime(), lines.set(currentSchool().id, line));
    return line.join(item);
  };
}
