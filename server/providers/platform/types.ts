export interface AppCredentials {
  appId: string;
  appSecret: string;
}

export interface AccessToken {
  value: string;
  lifetimeSeconds: number;
}

/** Who a login code stands for. An `openId` means something only beside its `appId`. */
export interface PlatformPerson {
  appId: string;
  openId: string;
  /** Shared by the apps of one open-platform account, and absent outside one. */
  unionId?: string;
}

export interface MiniProgramSession extends PlatformPerson {
  /** Must stay on the server. */
  sessionKey: string;
}

/** `review` asks for a person's judgement. */
export type Verdict = 'pass' | 'review' | 'risky';

export interface SubscribeMessage {
  openId: string;
  templateId: string;
  /** What a tap opens: a mini-program's page with its query, or an official account's URL. */
  page: string;
  /** The text of each of the template's fields, already fitted to its length. */
  data: Record<string, string>;
}
