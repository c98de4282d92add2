import { createStore, type StoreApi } from 'zustand/vanilla';
import { errorMessage, hasStatus } from '@app/lib/api-error';
import { newRequestKey } from '@app/lib/draft';
import { readStorage, writeStorage } from '@app/lib/storage';
import type { ChatMessage, MessageContent } from '@contract/chat';

/** What a bubble shows, whether or not the server has it yet. */
export type Saying = Pick<ChatMessage, 'text' | 'imageUrl' | 'product'>;

export interface Unsent extends Saying {
  requestKey: string;
  imageId?: string;
  /** Why it has not gone. None while it is on its way. */
  failure?: string;
  /** The network failed, so it goes again by itself. */
  awaitsNetwork?: boolean;
}

const NOT_SENT = '发送失败';

/** My messages until the server has stored them. They go one by one, and survive a restart. */
export class Outbox {
  readonly store: StoreApi<{ unsent: Unsent[] }>;
  private isSending = false;

  constructor(
    private readonly storageKey: string,
    private readonly send: (content: MessageContent) => Promise<void>,
  ) {
    // What was written on an earlier visit may be out of date, so it waits for a tap.
    const kept = readStorage<Unsent[]>(storageKey) ?? [];
    const unsent = kept.map((one) => ({
      ...one,
      failure: one.failure ?? NOT_SENT,
      awaitsNetwork: false,
    }));
    this.store = createStore(() => ({ unsent }));
  }

  add(saying: Partial<Saying> & { imageId?: string }): void {
    const blank = { text: '', imageUrl: null, product: null, requestKey: newRequestKey() };
    this.change((unsent) => [...unsent, { ...blank, ...saying }]);
    this.retry();
  }

  /** Sends this one again, and in their order all that the network held up. */
  retry(requestKey?: string): void {
    this.change((unsent) =>
      unsent.map((one) =>
        one.awaitsNetwork || one.requestKey === requestKey
          ? { ...one, failure: undefined, awaitsNetwork: false }
          : one,
      ),
    );
    void this.flush();
  }

  discard(requestKey: string): void {
    this.change((unsent) => unsent.filter((one) => one.requestKey !== requestKey));
  }

  private change(change: (unsent: Unsent[]) => Unsent[]): void {
    const unsent = change(this.store.getState().unsent);
    writeStorage(this.storageKey, unsent.length > 0 ? unsent : null);
    this.store.setState({ unsent });
  }

  private next(): Unsent | undefined {
    return this.store.getState().unsent.find(({ failure }) => !failure);
  }

  private async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let next = this.next(); next; next = this.next()) {
      const { requestKey, text, imageId, product } = next;
      await this.send({ requestKey, text, imageId, productId: product?.id }).then(
        () => this.discard(requestKey),
        (error: unknown) => this.fail(requestKey, error),
      );
    }
    this.isSending = false;
  }

  /** A refusal is about one message. A lost answer holds back those behind it, to keep the order. */
  private fail(requestKey: string, error: unknown): void {
    const awaitsNetwork = !hasStatus(error, 400, 401, 403, 404, 429);
    const failure = awaitsNetwork ? NOT_SENT : errorMessage(error);
    const isHit = (one: Unsent): boolean =>
      awaitsNetwork ? !one.failure : one.requestKey === requestKey;
    this.change((unsent) =>
      unsent.map((one) => (isHit(one) ? { ...one, failure, awaitsNetwork } : one)),
    );
  }
}
