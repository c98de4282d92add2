import type { WebSocket } from 'ws';
import type { Clock } from '../context';
import { SECOND_MS } from '../time';
import { HUB_LIMITS } from './limits';
import {
  clientMessageSchema,
  decodeRecord,
  encodeRecord,
  handshakeSchema,
  MESSAGE_TYPES,
  RECORD_END,
  type Invocation,
} from './protocol';

const NORMAL_CLOSURE = 1000;
const PING = encodeRecord({ type: MESSAGE_TYPES.ping });
const TOO_FAST = `消息过于频繁，每 ${HUB_LIMITS.windowMs / SECOND_MS} 秒最多 ${HUB_LIMITS.messagesPerWindow} 条`;
const TOO_LARGE = `一条消息不能超过 ${HUB_LIMITS.messageBytes / 1024} KB`;

interface WireListener {
  onHandshake(): void;
  onInvocation(invocation: Invocation): void;
}

/** One socket speaking SignalR's JSON protocol. It cuts off a client that oversteps a limit. */
export class Wire {
  readonly closed: Promise<void>;
  readonly #openedAtMs: number;
  #heardAtMs: number;
  #window = { endsAtMs: 0, count: 0 };
  #unfinishedRecord = '';
  #hasShakenHands = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly clock: Clock,
    private readonly listener: WireListener,
  ) {
    this.#openedAtMs = this.#heardAtMs = this.#nowMs();
    this.closed = new Promise((resolve) => socket.once('close', () => resolve()));
    socket.on('message', (frame: Buffer) => this.#receive(frame.toString()));
    socket.on('ping', () => this.#countArrival());
    socket.on('pong', () => this.#countArrival());
    // `ws` has already sent a close code that names the fault.
    socket.on('error', () => this.#dropSoon());
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(record: string): void {
    if (!this.isOpen || !this.#hasShakenHands) return;
    // A goodbye would only queue behind what the client is not reading.
    if (this.socket.bufferedAmount > HUB_LIMITS.unsentBytes) this.socket.terminate();
    else this.socket.send(record);
  }

  close(error?: string, { allowReconnect = false } = {}): void {
    if (!this.isOpen) return;
    this.send(encodeRecord({ type: MESSAGE_TYPES.close, error, allowReconnect }));
    this.socket.close(NORMAL_CLOSURE);
    this.#dropSoon();
  }

  /** Shows the client that we are alive, and drops one that is not. */
  beat(): void {
    const isOverdue = this.#hasShakenHands
      ? this.#nowMs() - this.#heardAtMs > HUB_LIMITS.silenceMs
      : this.#nowMs() - this.#openedAtMs > HUB_LIMITS.handshakeMs;
    if (isOverdue) return this.socket.terminate();
    this.send(PING);
    // A background tab's timers stall, but its browser still answers this.
    this.socket.ping();
  }

  #nowMs(): number {
    return this.clock.now().getTime();
  }

  #dropSoon(): void {
    const timer = setTimeout(() => this.socket.terminate(), HUB_LIMITS.closeGraceMs);
    void this.closed.then(() => clearTimeout(timer));
  }

  #countArrival(count = 1): void {
    this.#heardAtMs = this.#nowMs();
    if (this.#heardAtMs >= this.#window.endsAtMs) {
      this.#window = { endsAtMs: this.#heardAtMs + HUB_LIMITS.windowMs, count: 0 };
    }
    this.#window.count += count;
    if (this.#window.count > HUB_LIMITS.messagesPerWindow) this.close(TOO_FAST);
  }

  /** A frame may hold several records, or part of one. */
  #receive(frame: string): void {
    if (!this.isOpen) return;
    const text = this.#unfinishedRecord + frame;
    if (Buffer.byteLength(text) > HUB_LIMITS.messageBytes) return this.close(TOO_LARGE);
    const records = text.split(RECORD_END);
    this.#unfinishedRecord = records.pop() ?? '';
    this.#countArrival(Math.max(records.length, 1));

    for (const record of records) {
      if (!this.isOpen) return;
      if (this.#hasShakenHands) this.#readMessage(record);
      else this.#readHandshake(record);
    }
  }

  #readHandshake(record: string): void {
    if (!decodeRecord(handshakeSchema, record)) {
      this.socket.send(encodeRecord({ error: '只支持 SignalR 的 json 协议' }));
      return this.close();
    }
    this.#hasShakenHands = true;
    this.send(encodeRecord({}));
    this.listener.onHandshake();
  }

  #readMessage(record: string): void {
    const message = decodeRecord(clientMessageSchema, record);
    if (!message) this.close('消息格式不正确');
    else if (message.type === MESSAGE_TYPES.close) this.close();
    else if (message.type === MESSAGE_TYPES.invocation) this.listener.onInvocation(message);
  }
}
