import { createStore } from 'zustand/vanilla';
import { hasReason, networkError } from '@app/lib/api-error';
import type { Answer, Sheet, Standing } from '@contract/attempts';
import { type Change, isHandedIn, laterStanding, mergeAnswers, revise } from './answers';
import type { Outbox } from './outbox';
import type { AttemptServer } from './ports';
import type { ServerClock } from './server-clock';
import type { Place, SheetCache } from './sheet-cache';

/** How long a slow server is waited for before the device's copy is shown. */
const PATIENCE_MS = 2500;
/** A question that was only flicked past has taken no time worth sending. */
const GLANCE_MS = 500;

export interface SittingParts {
  attemptId: string;
  /** Tells a browser's tabs apart. Null where there is only one. */
  windowId: string | null;
  outbox: Outbox;
  cache: SheetCache;
  server: AttemptServer;
  clock: ServerClock;
}

export interface SittingState {
  /** For its questions. The answers, position and standing beside it are the current ones. */
  sheet?: Sheet;
  standing?: Standing;
  /** Why the sheet could not be had. */
  error?: unknown;
  answers: Answer[];
  position: number;
  /** The epoch that this device was given. */
  epoch: number;
  phase: 'answering' | 'taken-over' | 'time-up' | 'handed-in';
  /** False when the device had no room for the sheet. */
  isCached: boolean;
}

/** An attempt as it is being answered on this device. No change waits for the network. */
export class Sitting {
  readonly store = createStore<SittingState>(() => ({
    answers: [],
    position: 0,
    epoch: 0,
    phase: 'answering',
    isCached: true,
  }));

  /** Stops following the outbox, which goes on delivering. */
  readonly close: () => void;

  private hasResumed = false;
  /** Since when the current question's time has been running, if it is. */
  private timedSince: number | undefined;
  private resuming: Promise<void> | undefined;

  constructor(readonly parts: SittingParts) {
    this.close = parts.outbox.store.subscribe(({ receipt }, previous) => {
      if (receipt && receipt !== previous.receipt) this.learn(receipt);
    });
  }

  private get state(): SittingState {
    return this.store.getState();
  }

  /** Takes the attempt over. Without the server it carries on from the device's copy, if any. */
  resume(): Promise<void> {
    this.resuming ??= this.resumeOrFallBack().finally(() => (this.resuming = undefined));
    return this.resuming;
  }

  /** Catches up with the server, without taking the attempt back from another device. */
  async checkIn(): Promise<void> {
    this.reviewPhase();
    if (!this.hasResumed && this.state.phase !== 'taken-over') await this.resume();
    else await this.parts.outbox.checkIn();
  }

  /** Like `checkIn`, and also fetches answers that another device has delivered. */
  async refresh(): Promise<void> {
    const { server, attemptId, cache, outbox } = this.parts;
    // A device that has taken over should not have to wait for what was being gathered here.
    const [sheet] = await Promise.all([
      server.read(attemptId).catch(() => undefined),
      outbox.send(),
    ]);
    if (!sheet || !this.state.sheet) return;
    const held = this.state.answers;
    const answers = mergeAnswers(held, answersOf(sheet));
    this.store.setState({ answers });
    this.learn(sheet);
    if (this.state.phase === 'taken-over') return;
    for (const answer of answers) if (answer !== held[answer.position]) cache.saveAnswer(answer);
  }

  change(position: number, change: Change): void {
    this.reviewPhase();
    const { answers, epoch, phase } = this.state;
    const answer = answers[position];
    const isAllowed = phase === 'answering' && !this.parts.outbox.store.getState().isHandingIn;
    if (!answer || !isAllowed) return;
    const spentMs = answer.spentMs + (position === this.state.position ? this.takeTime() : 0);
    this.keep({ ...revise(answer, change, epoch), spentMs });
  }

  /** Time takes no new stamp: looking at a question must not overrule another device's answer. */
  addTime(position: number, spentMs: number): void {
    const answer = this.state.answers[position];
    if (!answer || this.state.phase === 'handed-in' || this.isOpenInAnotherWindow()) return;
    this.keep({ ...answer, spentMs: answer.spentMs + spentMs });
  }

  /** Counts time for whichever question is current, until the returned function is called. */
  startTiming(): () => void {
    this.timedSince = this.parts.clock.elapsed();
    return () => {
      this.bankTime();
      this.timedSince = undefined;
    };
  }

  /** The current question's time that its answer does not hold yet. */
  runningMs(): number {
    return this.timedSince === undefined ? 0 : this.parts.clock.elapsed() - this.timedSince;
  }

  goTo(position: number): void {
    if (position === this.state.position || !this.state.answers[position]) return;
    this.bankTime();
    this.store.setState({ position });
    this.reviewPhase();
    if (this.state.phase !== 'answering') return;
    this.savePlace();
    this.parts.outbox.putPosition(position);
  }

  async handIn(): Promise<void> {
    this.bankTime();
    await this.parts.outbox.handIn(this.state.epoch);
  }

  /**
   * Asks the server first, since staff may have added time that a waiting hand-in would throw away.
   * False if it cannot be reached: it then hands in by itself when the grace period ends.
   */
  async handInAtTimeUp(): Promise<boolean> {
    if (!(await this.parts.outbox.checkIn())) return false;
    if (this.state.phase === 'time-up') await this.handIn();
    return true;
  }

  /** Call it as time passes. */
  reviewPhase(): void {
    const phase = this.findPhase();
    if (phase !== this.state.phase) this.store.setState({ phase });
  }

  private findPhase(): SittingState['phase'] {
    const { standing, epoch } = this.state;
    if (!standing) return 'answering';
    if (isHandedIn(standing)) return 'handed-in';
    if (standing.epoch > epoch || this.isOpenInAnotherWindow()) return 'taken-over';
    const deadlineMs = standing.deadlineAt ? Date.parse(standing.deadlineAt) : Infinity;
    return this.parts.clock.now() >= deadlineMs ? 'time-up' : 'answering';
  }

  /** Tabs share a device's epoch, so only the last one to open the attempt may answer. */
  private isOpenInAnotherWindow(): boolean {
    const { windowId, cache } = this.parts;
    return windowId !== null && (cache.readPlace()?.windowId ?? windowId) !== windowId;
  }

  private async resumeOrFallBack(): Promise<void> {
    const { outbox, server, attemptId } = this.parts;
    this.store.setState({ error: undefined });
    const patience = setTimeout(() => this.openCopy(), PATIENCE_MS);
    try {
      // What was left unsent goes first, since a hand-in counts only in its own epoch.
      outbox.restore();
      if (!(await outbox.send())) throw networkError();
      this.openSheet(await server.resume(attemptId));
    } catch (error) {
      if (hasReason(error, 'attempt-missing')) this.parts.cache.forget();
      this.openCopy();
      this.store.setState({ error });
    } finally {
      clearTimeout(patience);
    }
  }

  private openSheet(sheet: Sheet): void {
    const { outbox, cache } = this.parts;
    const place = cache.readPlace();
    const wasHereLast = place?.epoch === sheet.epoch;
    const answers = mergeAnswers(answersOf(sheet), [...this.state.answers, ...outbox.restore()]);
    const standing = laterStanding(this.state.standing, sheet);
    const position = wasHereLast ? place.position : sheet.position;
    this.hasResumed = true;

    const items = sheet.items.map((item, at) => ({ ...item, answer: answers[at] ?? item.answer }));
    const here = { position, epoch: sheet.epoch, standing };
    if (isHandedIn(standing)) cache.forget();
    const isCached = isHandedIn(standing) || cache.save({ ...sheet, items }, this.placeAt(here));
    this.store.setState({ sheet, answers, isCached, ...here });
    this.reviewPhase();
  }

  private openCopy(): void {
    const { sheet: shown, standing: known, epoch } = this.state;
    const copy = (!shown || this.isOpenInAnotherWindow()) && this.parts.cache.read();
    if (!copy) return;
    const { sheet, place } = copy;
    const others = [...this.state.answers, ...this.parts.outbox.restore()];
    this.store.setState({
      sheet,
      answers: mergeAnswers(copy.answers, others),
      position: place.position,
      epoch: Math.max(epoch, place.epoch),
      standing: laterStanding(known, place.standing),
    });
    this.savePlace();
    this.reviewPhase();
  }

  private learn(standing: Standing): void {
    this.store.setState({ standing: laterStanding(this.state.standing, standing) });
    if (!this.state.sheet) return;
    if (isHandedIn(standing)) this.parts.cache.forget();
    else if (!this.isOpenInAnotherWindow()) this.savePlace();
    this.reviewPhase();
  }

  private takeTime(): number {
    const runningMs = this.runningMs();
    if (this.timedSince !== undefined) this.timedSince += runningMs;
    return runningMs;
  }

  private bankTime(): void {
    const spentMs = this.takeTime();
    if (spentMs >= GLANCE_MS) this.addTime(this.state.position, spentMs);
  }

  private keep(answer: Answer): void {
    this.parts.outbox.put(answer);
    const answers = [...this.state.answers];
    answers[answer.position] = answer;
    this.store.setState({ answers });
  }

  private savePlace(): void {
    const { position, epoch, standing } = this.state;
    if (standing) this.parts.cache.savePlace(this.placeAt({ position, epoch, standing }));
  }

  private placeAt(here: Pick<Place, 'position' | 'epoch' | 'standing'>): Place {
    return { ...here, windowId: this.parts.windowId, usedAt: this.parts.clock.now() };
  }
}

function answersOf({ items }: Sheet): Answer[] {
  return items.map(({ answer }) => answer);
}
