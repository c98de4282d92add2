/** What came of a prompt. */
export type SubscribeOutcome =
  | { kind: 'accepted'; templateIds: string[] }
  /** The main switch is off, or the person rejects these templates. Settings can undo both. */
  | { kind: 'switched-off' }
  /** The platform has blocked the templates or the mini-program. */
  | { kind: 'banned' }
  | { kind: 'failed' };

export interface Subscriber {
  /** What people call the platform, such as 微信. */
  platformName: string;
  /** The most templates that one prompt takes. */
  maxTemplates: number;
  /** Must be called straight from a tap, with nothing awaited before it. */
  prompt(templateIds: string[]): Promise<SubscribeOutcome>;
  openSettings(): Promise<void>;
}
