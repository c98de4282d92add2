import type { WebSocket } from 'ws';
import { currentSchool, type Runtime } from '../context';
import { conflict, tooManyRequests, unavailable } from '../errors';
import { callerId } from '../tokens';
import { Broadcasts } from './broadcasts';
import { Connection, type HubRules, type Visitor } from './connection';
import { Groups } from './groups';
import { HUB_LIMITS } from './limits';
import { encodeInvocation } from './protocol';
import { HUB_TOPIC, userGroup, type HubOrder } from './push';

const RESTARTING = '服务器正在重启';

const guestGroup = (): string => `${currentSchool().id}/guests`;

/** The connections of this instance. */
export class Hub {
  readonly #connections = new Map<string, Connection>();
  readonly #groups = new Groups<Connection>();
  readonly #broadcasts = new Broadcasts(this.#groups);
  #heartbeat?: NodeJS.Timeout;
  #unsubscribe?: () => void;
  #isStopping = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly rules: HubRules,
  ) {}

  async start(): Promise<void> {
    this.#unsubscribe = await this.runtime.bus.subscribe<HubOrder>(HUB_TOPIC, {
      onMessage: (order) => this.#carryOut(order),
      // Reconnecting checks each login again, and is the app's cue to fetch what it missed.
      onGap: () => this.#askAllToReconnect('消息可能有遗漏，请重新连接'),
    });
    this.#heartbeat = setInterval(() => {
      for (const connection of this.#connections.values()) connection.beat();
    }, HUB_LIMITS.pingEveryMs).unref();
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    clearInterval(this.#heartbeat);
    this.#unsubscribe?.();
    this.#askAllToReconnect(RESTARTING);
    await Promise.all([...this.#connections.values()].map((connection) => connection.finished()));
  }

  /** Throws a refusal unless there is a place for the visitor. Runs as the visitor's school. */
  assertPlaceFor({ connectionId, caller }: Visitor): void {
    const { connectionsPerCaller, guestsPerSchool } = HUB_LIMITS;
    if (this.#isStopping) throw unavailable(RESTARTING);
    if (this.#connections.has(connectionId)) throw conflict('这个连接已在使用中');
    if (this.#groups.membersOf(userGroup(callerId(caller))).size >= connectionsPerCaller) {
      throw tooManyRequests(`同时打开的连接不能超过 ${connectionsPerCaller} 个`);
    }
    if (caller.userId === null && this.#groups.membersOf(guestGroup()).size >= guestsPerSchool) {
      throw tooManyRequests(`在线访客已达 ${guestsPerSchool} 人，请登录后再试`);
    }
  }

  /** Runs as the visitor's school. */
  accept(socket: WebSocket, visitor: Visitor): void {
    const { connectionId, caller } = visitor;
    const groups = this.#groups;
    const { runtime, rules } = this;
    const connection = new Connection(socket, visitor, { runtime, rules, groups });
    this.#connections.set(connectionId, connection);
    groups.join(userGroup(callerId(caller)), connection);
    if (caller.userId === null) groups.join(guestGroup(), connection);

    void connection.finished().then(() => {
      this.#connections.delete(connectionId);
      groups.leaveAll(connection);
    });
  }

  #carryOut(order: HubOrder): void {
    const members = this.#groups.membersOf(order.group);
    if (order.action === 'recheck') {
      for (const connection of members) connection.recheck(order.explanation);
    } else if (members.size > 0) {
      this.#broadcasts.send(order.group, encodeInvocation(order.target, order.payload));
    }
  }

  #askAllToReconnect(reason: string): void {
    for (const { wire } of this.#connections.values()) wire.close(reason, { allowReconnect: true });
  }
}
