import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ChatMessage, History, HistoryRequest } from '@contract/chat';

const CATCH_UP_SIZE = 100;

interface TranscriptState {
  /** In order and without gaps. Undefined until the first have come. */
  messages?: ChatMessage[];
}

/** What has been said in a conversation: each message once and in order, however it arrives. */
export class Transcript {
  readonly store: StoreApi<TranscriptState> = createStore(() => ({}));
  private running: Promise<void> = Promise.resolve();
  private queued?: Promise<void>;

  constructor(private readonly read: (run: Partial<HistoryRequest>) => Promise<History>) {}

  get messages(): ChatMessage[] {
    return this.store.getState().messages ?? [];
  }

  get lastSequence(): number {
    return this.messages[this.messages.length - 1]?.sequence ?? 0;
  }

  /** Fetches whatever has been missed. A fetch already under way may predate it, so another follows. */
  catchUp(): Promise<void> {
    if (this.queued) return this.queued;
    const queued = this.running.then(() => {
      this.queued = undefined;
      return this.fetchMissed();
    });
    this.queued = queued;
    this.running = queued.catch(() => undefined);
    return queued;
  }

  /** Takes a pushed or an acknowledged message. One that would leave a gap is fetched instead. */
  async hear(message: ChatMessage): Promise<void> {
    const { messages } = this.store.getState();
    if (message.sequence === null) return;
    if (!messages || message.sequence > this.lastSequence + 1) return this.catchUp();
    if (!message.isRemoved) return this.append([message]);
    this.store.setState({
      messages: messages.map((old) => (old.id === message.id ? message : old)),
    });
  }

  async loadOlder(): Promise<void> {
    const before = this.messages[0]?.sequence ?? 1;
    const { items } = await this.read({ before });
    if (this.messages[0]?.sequence !== before) return;
    this.store.setState({ messages: [...items, ...this.messages] });
  }

  /** Forgets all but the latest. They can be loaded again. */
  keepLast(count: number): void {
    if (this.messages.length > count)
      this.store.setState({ messages: this.messages.slice(-count) });
  }

  private append(run: ChatMessage[]): void {
    const fresh = run.filter(({ sequence }) => (sequence ?? 0) > this.lastSequence);
    if (fresh.length > 0) this.store.setState({ messages: [...this.messages, ...fresh] });
  }

  private async fetchMissed(): Promise<void> {
    if (!this.store.getState().messages) {
      return this.store.setState({ messages: (await this.read({})).items });
    }
    let run: History;
    do {
      run = await this.read({ after: this.lastSequence, PageSize: CATCH_UP_SIZE });
      this.append(run.items);
    } while (run.items.length === CATCH_UP_SIZE);
  }
}
