import { AsyncLocalStorage } from 'node:async_hooks';
import type { Logger } from 'pino';
import type { AlertKind, Alerts } from './alerts';
import type { Backlog } from './backlog';
import type { BriefCache } from './brief-cache';
import type { Bus } from './bus/bus';
import type { Config } from './config';
import type { Connection, Database, Lane, Orm } from './database/database';
import type { Disk } from './disk';
import type { JobQueue, QueuedJob } from './jobs/queue';
import type { Secrets } from './secrets';
import type { School } from './tables';

/** The role that requests and jobs run as. It owns nothing, so row-level security binds it. */
export const TENANT_ROLE = 'wangxiao_tenant';

export interface Clock {
  now(): Date;
}

/** The services of one running instance. */
export interface Runtime {
  config: Config;
  clock: Clock;
  log: Logger;
  database: Database;
  secrets: Secrets;
  queue: JobQueue;
  bus: Bus;
  backlog: Backlog;
  alerts: Alerts;
  disk: Disk;
  /** What is the same for every guest. */
  recent: BriefCache;
  /** The names of the jobs that listen to each event. */
  listeners: ReadonlyMap<string, readonly string[]>;
}

interface UnitOfWork {
  connection: Connection;
  jobs: QueuedJob[];
  afterCommit: (() => void)[];
  isOver: boolean;
}

/** What one request has cost. */
export interface Tally {
  statements: number;
}

interface Scope {
  runtime: Runtime;
  school?: School;
  unit?: UnitOfWork;
  tally?: Tally;
}

const scopes = new AsyncLocalStorage<Scope>();

function currentScope(): Scope {
  const scope = scopes.getStore();
  if (!scope) throw new Error('No runtime here: wrap the work in withRuntime()');
  return scope;
}

export function withRuntime<Result>(runtime: Runtime, work: () => Result, tally?: Tally): Result {
  return scopes.run({ runtime, tally }, work);
}

export function countStatement(): void {
  const tally = scopes.getStore()?.tally;
  if (tally) tally.statements++;
}

export function withSchool<Result>(school: School, work: () => Result): Result {
  const scope = currentScope();
  if (scope.unit) throw new Error('A transaction cannot change its school');
  return scopes.run({ ...scope, school }, work);
}

export function currentRuntime(): Runtime {
  return currentScope().runtime;
}

export function currentSchool(): School {
  const { school } = currentScope();
  if (!school) throw new Error('No school here: wrap the work in withSchool()');
  return school;
}

/** Tells the operator of a failure, and in which school. */
export function raiseAlert(kind: AlertKind, cause: string): void {
  const { runtime, school } = currentScope();
  runtime.alerts.raise(kind, cause, school?.slug);
}

/** The server's time, which tests can set. Use it instead of `new Date()` and SQL's `now()`. */
export function now(): Date {
  return currentRuntime().clock.now();
}

export function currentUnit(): UnitOfWork {
  const { unit } = currentScope();
  if (!unit) throw new Error('No transaction here: wrap the work in transaction()');
  // By now its connection may be serving another school.
  if (unit.isOver) throw new Error('The transaction has ended: await all of its work');
  return unit;
}

/** The current transaction. It sees only the current school's rows. */
export function db(): Orm {
  return currentUnit().connection.orm;
}

/** The connection that owns the tables, for the few that belong to no school. */
export function installationDb(): Orm {
  assertNoTransaction('Using the installation’s connection');
  return currentRuntime().database.orm;
}

/** Slow work would hold up every other request on the embedded database, which has one connection. */
export function assertNoTransaction(activity: string): void {
  if (scopes.getStore()?.unit) throw new Error(`${activity} must happen outside a transaction`);
}

/** Runs `action` once the current transaction has committed, and not at all if it rolls back. */
export function afterCommit(action: () => void): void {
  currentUnit().afterCommit.push(action);
}

const actAsSchool = ({ id }: School): string =>
  `set local role ${TENANT_ROLE}; set local app.school_id = '${id}'`;

/** Runs one unit of work as the current school. Inside another transaction, it joins that one. */
export async function transaction<Result>(
  work: () => Promise<Result>,
  lane: Lane = 'usual',
): Promise<Result> {
  const scope = currentScope();
  if (scope.unit) return work();

  const { database, queue, backlog } = scope.runtime;
  const opening = actAsSchool(currentSchool());
  const jobs: QueuedJob[] = [];
  const actions: (() => void)[] = [];

  const leaveBacklog = lane === 'usual' ? backlog.join() : undefined;

  async function workOn(connection: Connection): Promise<Result> {
    leaveBacklog?.();
    const unit = { connection, jobs, afterCommit: actions, isOver: false };
    // Awaited inside the scope, since a Drizzle query starts only when it is awaited.
    const outcome = await scopes
      .run({ ...scope, unit }, async () => await work())
      .finally(() => (unit.isOver = true));
    // Jobs are written last, so that none of the work's own statements runs without the role.
    if (jobs.length > 0) {
      await Promise.all([connection.query('set local role none'), queue.add(jobs, connection)]);
    }
    return outcome;
  }

  const result = await database.transaction(workOn, opening, lane).finally(leaveBacklog);
  if (jobs.length > 0) queue.signal();
  for (const action of actions) action();
  return result;
}
