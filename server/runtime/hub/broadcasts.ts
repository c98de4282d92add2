import { CROWD } from '../crowds';
import type { Connection } from './connection';
import type { Groups } from './groups';

const GATHER_MS = 250;

/** Sends to groups. A write to a socket costs more than its bytes, so a crowd gets them gathered. */
export class Broadcasts {
  readonly #gathered = new Map<string, string>();

  constructor(private readonly groups: Groups<Connection>) {}

  send(group: string, record: string): void {
    const earlier = this.#gathered.get(group);
    if (earlier === undefined) {
      if (this.groups.membersOf(group).size < CROWD) return this.#write(group, record);
      setTimeout(() => this.#flush(group), GATHER_MS).unref();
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
