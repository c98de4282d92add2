/**
 * Holds answers for a moment, so that a crowd costs one query and not one each. Everything is
 * dropped together when the moment ends, so nothing depends on hearing of a change.
 */
export class BriefCache {
  readonly #answers = new Map<string, Promise<unknown>>();
  #sinceMs = 0;

  constructor(private readonly lifetimeMs: number) {}

  /** Callers that ask while the answer is being worked out share it. A failure is not kept. */
  remember<Answer>(key: string, workOut: () => Promise<Answer>): Promise<Answer> {
    if (performance.now() - this.#sinceMs >= this.lifetimeMs) this.clear();
    const known = this.#answers.get(key) as Promise<Answer> | undefined;
    if (known) return known;

    const answer = workOut();
    this.#answers.set(key, answer);
    answer.catch(() => this.#answers.delete(key));
    return answer;
  }

  clear(): void {
    this.#answers.clear();
    this.#sinceMs = performance.now();
  }
}
