function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

function removeFrom<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  const set = sets.get(key);
  set?.delete(value);
  if (set?.size === 0) sets.delete(key);
}

/** Named sets of members. A set that becomes empty is forgotten. */
export class Groups<Member> {
  readonly #membersByGroup = new Map<string, Set<Member>>();
  readonly #groupsByMember = new Map<Member, Set<string>>();

  membersOf(group: string): ReadonlySet<Member> {
    return this.#membersByGroup.get(group) ?? new Set();
  }

  join(group: string, member: Member): void {
    addTo(this.#membersByGroup, group, member);
    addTo(this.#groupsByMember, member, group);
  }

  leave(group: string, member: Member): void {
    removeFrom(this.#membersByGroup, group, member);
    removeFrom(this.#groupsByMember, member, group);
  }

  leaveAll(member: Member): void {
    for (const group of this.#groupsByMember.get(member) ?? []) this.leave(group, member);
  }
}
