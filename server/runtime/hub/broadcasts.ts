import { CROWD } from '../crowds';
import type { Connection } from './connection';
import type { Groups } from './groups';

/** The larger the crowd, the longer its messages are gathered, to keep to this many writes. */
const WRITES_PER_SECOND = 2000;
const SHORTEST_GATHERING_MS = 250;
const LONGEST_GATHERING_MS = 3000;

function gatheringMsFor(memberCount: number): number {
  const neededMs = (1000 * memberCount) / WRITES_PER_SECOND;
  return Math.min(Math.max(neededMs, SHORTEST_GATHERING_MS), LONGEST_GATHERING_MS);
}

/** Sends to groups. A write to a socket costs more than its bytes, so a crowd gets them gathered. */
export class Broadcasts {
  readonly #gathered = new Map<string, string>();

  constructor(private readonly groups: Groups<Connection>) {}

  send(group: string, record: string): void {
    const earlier = this.#gathered.get(group);
    if (earlier === undefined) {
      const { size } = this.groups.membersOf(group);
      if (size < CROWD) return this.#write(group, record);
      setTimeout(() => this.#flush(group), gatheringMsFor(size)).unref();
    }
    this.#gathered.set(group, (earlier ?? '') + record);
  }

  #flush(group: string): void {
    this.#write(group, this.#gathered.get(group) ?? '');
    this.#gathered.delete(group);
  }

  #write(group: string, records: string): void {
    for (const { wire } of this.groups.membersOf(group)) wire.send(records);
  }
}
