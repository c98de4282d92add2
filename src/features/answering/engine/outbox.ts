import { createStore } from 'zustand/vanilla';
import { hasReason, hasStatus } from '@app/lib/api-error';
import { jittered } from '@app/lib/random';
import type { Answer, Receipt, Sync } from '@contract/attempts';
import { isHandedIn } from './answers';
import type { AttemptServer } from './ports';
import type { SheetCache } from './sheet-cache';
import type { Unsent } from './unsent';

/** Gathers typing and quick taps into one call. */
const GATHER_MS = 600;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
/** In characters of JSON, well under the server's limit for a body. */
const BATCH_LENGTH = 200_000;
/** Even in Chinese, this is within what a closing tab may send. */
export const SMALL_BATCH_LENGTH = 20_000;

export type Refusal = Receipt['refused'][number];

export interface OutboxState {
  /** `local`: sending has failed, and will be tried again. `unstored`: and the device is full. */
  saving: 'saved' | 'saving' | 'local' | 'unstored';
  isHandingIn: boolean;
  /** Answers that the server will never take, until the learner has been told. */
  refusals: Refusal[];
  receipt: Receipt | undefined;
}

function firstBatch(answers: Answer[], maxLength = BATCH_LENGTH): Answer[] {
  let length = 0;
  return answers.filter((answer) => (length += JSON.stringify(answer).length) <= maxLength);
}

/** Brings one attempt's answers, and then its hand-in, to the server: one call at a time. */
export class Outbox {
  readonly store = createStore<OutboxState>(() => ({
    saving: 'saved',
    isHandingIn: false,
    refusals: [],
    receipt: undefined,
  }));

  private position: number | undefined;
  private isCallWanted = false;
  private failures = 0;
  private receivedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<boolean> | undefined;

  constructor(
    private readonly attemptId: string,
    private readonly unsent: Unsent,
    private readonly cache: SheetCache,
    private readonly server: AttemptServer,
  ) {}

  /** The answers that are waiting, including those left in storage. */
  restore(): Answer[] {
    this.unsent.restore();
    this.publish();
    return this.unsent.answers;
  }

  put(answer: Answer): void {
    this.unsent.add(answer);
    this.sendSoon();
  }

  putPosition(position: number): void {
    this.position = position;
    this.isCallWanted = true;
    this.sendSoon();
  }

  handIn(epoch: number): Promise<boolean> {
    this.unsent.setHandIn(epoch);
    this.publish();
    return this.send();
  }

  withdrawHandIn(): void {
    this.unsent.setHandIn(undefined);
    this.publish();
  }

  /** Calls even with nothing to send, for a fresh receipt. */
  checkIn(): Promise<boolean> {
    this.isCallWanted = true;
    return this.send();
  }

  /** What a tab sends as it closes. It stays unsent here, since no receipt will come. */
  farewell(): Sync | undefined {
    const answers = firstBatch(this.unsent.answers, SMALL_BATCH_LENGTH);
    return answers.length > 0 ? { attemptId: this.attemptId, answers } : undefined;
  }

  takeRefusals(): Refusal[] {
    const { refusals } = this.store.getState();
    if (refusals.length > 0) this.store.setState({ refusals: [] });
    return refusals;
  }

  /** Sends everything now. False if that failed, in which case it tries again by itself. */
  send(): Promise<boolean> {
    this.stop();
    this.sending ??= this.sendAll().then((isSent) => {
      this.sending = undefined;
      this.failures = isSent ? 0 : this.failures + 1;
      if (this.unsent.isEmpty && !isSent) this.publish();
      else this.sendSoon();
      return isSent;
    });
    return this.sending;
  }

  /** Makes no further call until something changes or `send` is called. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private get hasWork(): boolean {
    return this.isCallWanted || !this.unsent.isEmpty;
  }

  private sendSoon(): void {
    this.publish();
    if (!this.hasWork || this.sending) return;

    this.timer ??= setTimeout(
      () => void this.send(),
      this.failures > 0 ? jittered(this.retryMs()) : this.gatherMs(),
    );
  }

  /** The pauses grow, but shrink again as the time for answers runs out. */
  private retryMs(): number {
    const grownMs = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LAST_RETRY_MS);
    const { receipt } = this.store.getState();
    if (!receipt?.closesAt) return grownMs;
    const sinceReceiptMs = Date.now() - this.receivedAt;
    const leftMs = Date.parse(receipt.closesAt) - Date.parse(receipt.serverTime) - sinceReceiptMs;
    return leftMs > 0 ? Math.min(grownMs, Math.max(FIRST_RETRY_MS, leftMs / 2)) : grownMs;
  }

  /** A crowded server asks for longer. That counts from its receipt, so a late answer goes at once. */
  private gatherMs(): number {
    const askedMs = this.store.getState().receipt?.gatherMs ?? 0;
    return Math.max(GATHER_MS, Math.min(askedMs, this.receivedAt + askedMs - Date.now()));
  }

  private async sendAll(): Promise<boolean> {
    try {
      while (this.hasWork) await this.sendBatch(firstBatch(this.unsent.answers));
      return true;
    } catch (error) {
      if (!hasReason(error, 'attempt-missing')) return false;
      this.isCallWanted = false;
      this.unsent.clear();
      this.cache.forget();
      return true;
    }
  }

  private async sendBatch(answers: Answer[]): Promise<void> {
    const { attemptId, position } = this;
    const isLast = answers.length === this.unsent.answers.length;
    const epoch = isLast ? this.unsent.handInEpoch : undefined;
    const sync = { attemptId, answers, position };
    this.isCallWanted = false;
    try {
      const receipt = await (epoch === undefined
        ? this.server.sync(sync)
        : this.server.submit({ ...sync, epoch }));
      if (this.position === position) this.position = undefined;
      if (epoch !== undefined || isHandedIn(receipt)) this.unsent.setHandIn(undefined);
      this.settle(answers, receipt.refused);
      if (isHandedIn(receipt)) this.cache.forget();
      this.receivedAt = Date.now();
      this.store.setState({ receipt });
    } catch (error) {
      if (!hasStatus(error, 400) || answers.length === 0) throw error;
      await this.singleOut(answers, error.message);
    }
  }

  /** One answer that the server cannot read must not hold up the rest. */
  private async singleOut(answers: Answer[], reason: string): Promise<void> {
    if (answers.length > 1) {
      for (const answer of answers) await this.sendBatch([answer]);
      return;
    }
    // Should a call fail even without answers, the fault is not this one's, and it is kept.
    await this.sendBatch([]);
    this.settle(
      answers,
      answers.map(({ position }) => ({ position, reason })),
    );
  }

  private settle(answers: Answer[], refused: Refusal[]): void {
    for (const answer of answers) {
      const isTaken = !refused.some(({ position }) => position === answer.position);
      if (isTaken) this.cache.saveAnswer(answer);
      this.unsent.settle(answer);
    }
    if (refused.length === 0) return;
    this.store.setState(({ refusals }) => ({ refusals: [...refusals, ...refused] }));
  }

  private publish(): void {
    this.store.setState({
      saving: this.savingState(),
      isHandingIn: this.unsent.handInEpoch !== undefined,
    });
  }

  private savingState(): OutboxState['saving'] {
    if (this.unsent.isEmpty) return 'saved';
    if (this.failures === 0) return 'saving';
    return this.unsent.isAllStored ? 'local' : 'unstored';
  }
}
