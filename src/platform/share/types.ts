import type { ComponentType, ReactNode } from 'react';
import type { ShellShare } from '../bridge/types';
import type { SignPage } from '../wechat-sdk/types';

/** `image` and `url` are whole addresses. */
export type SharePayload = ShellShare;

/** `handed-over` leaves the rest to the person, who has been told how, or has backed out. */
export type ShareOutcome = 'shared' | 'handed-over';

export interface ShareTriggerProps {
  /** A mini-program then shares the page's card by itself, and `onPress` is not called. */
  sharesPage: boolean;
  onPress(): void;
  /** Called on every tap, whoever does the sharing. */
  onShare?(): void;
  className?: string;
  children: ReactNode;
}

export interface Sharer {
  Trigger: ComponentType<ShareTriggerProps>;
  /** Call it straight from a tap. Rejects with an error whose message is the platform's. */
  share(payload: SharePayload, sign: SignPage): Promise<ShareOutcome>;
  /** Where the host's own menu must be told of a card beforehand. Returns how to call that off. */
  offerInMenu?(card: SharePayload, sign: SignPage): () => void;
}
