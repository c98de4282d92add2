import { createHmac } from 'node:crypto';
import { hostname } from 'node:os';
import type { Logger } from 'pino';
import { z } from 'zod';
import { readSettings, type Config } from './config';
import { errorMessage } from './errors';
import { withoutPrivateData } from './logger';

const QUIET_MS = 15 * 60_000;
const TIMEOUT_MS = 5000;
const LONGEST_CAUSE = 300;

const HEADINGS = {
  backup: '备份失败',
  payment: '支付出现问题',
  sms: '短信发送失败',
  job: '后台任务失败',
  disk: '磁盘空间不足',
  test: '这是一条测试消息',
};
export type AlertKind = keyof typeof HEADINGS;

const settingsSchema = z.object({
  ALERT_WEBHOOK_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http(s) address' })
    .optional(),
  ALERT_WEBHOOK_SECRET: z.string().optional(),
});

const answerSchema = z.object({ errcode: z.number(), errmsg: z.string().default('') });

/** Tells the installation's operator, through a WeCom or DingTalk group robot. Both take one body. */
export class Alerts {
  readonly #settings: z.infer<typeof settingsSchema>;
  readonly #raisedAtMs = new Map<string, number>();
  readonly #sending = new Set<Promise<unknown>>();

  constructor(
    config: Config,
    private readonly log: Logger,
  ) {
    this.#settings = readSettings(settingsSchema, config.environment);
  }

  get isSetUp(): boolean {
    return this.#settings.ALERT_WEBHOOK_URL !== undefined;
  }

  /** Never fails and never waits. After one, a kind keeps quiet about that school for a while. */
  raise(kind: AlertKind, cause: string, school?: string): void {
    const key = `${kind} ${school}`;
    if (!this.isSetUp || Date.now() - (this.#raisedAtMs.get(key) ?? 0) < QUIET_MS) return;
    this.#raisedAtMs.set(key, Date.now());
    const sending = this.send(kind, cause, school)
      .catch((error: unknown) => this.log.warn(`Could not send an alert: ${errorMessage(error)}`))
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
  }

  async send(kind: AlertKind, cause: string, school?: string): Promise<void> {
    const lines = [
      `【网校】${HEADINGS[kind]}`,
      `服务器：${hostname()}`,
      school && `学校：${school}`,
      withoutPrivateData(cause).slice(0, LONGEST_CAUSE),
    ];
    const response = await fetch(this.#address(), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        msgtype: 'text',
        text: { content: lines.filter(Boolean).join('\n') },
      }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      redirect: 'error',
    });
    const { errcode, errmsg } = answerSchema.parse(await response.json());
    if (errcode !== 0) throw new Error(`The robot answered ${errcode} ${errmsg}`);
  }

  /** Waits for those on their way. */
  async settle(): Promise<void> {
    await Promise.all(this.#sending);
  }

  /** With DingTalk's signature, if the robot has a secret. */
  #address(): URL {
    const { ALERT_WEBHOOK_URL: address = '', ALERT_WEBHOOK_SECRET: secret } = this.#settings;
    const url = new URL(address);
    if (!secret) return url;
    const timestamp = String(Date.now());
    url.searchParams.set('timestamp', timestamp);
    url.searchParams.set(
      'sign',
      createHmac('sha256', secret).update(`${timestamp}\n${secret}`).digest('base64'),
    );
    return url;
  }
}
