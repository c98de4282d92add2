import type { Arrival } from '@contract/attribution';
import type { Device } from '@app/platform/host-types';
import type { NavigationItem } from '@contract/decoration';
import type { TenantInfo } from '@contract/schools';
import { storedValue } from './stored-value';

/** State that the whole app shares, under the specification's storage keys. */
export const stored = {
  tenantInfo: storedValue<TenantInfo | null>('TenantInfo', null),
  navigationList: storedValue<NavigationItem[]>('navBarlist', []),
  /** 1 shows prices in coins, 0 in yuan. */
  platformType: storedValue<0 | 1>('platformType', 0),
  /** Saved at each launch. */
  device: storedValue<(Device & { hostName: string }) | null>('DeviceMsg', null),
  isConnected: storedValue('isConnected', true),
  isPrivacyPromptOpen: storedValue('wxAppletPrivacyShow', false),
  /** Whoever shared the link or QR code that last opened the app. */
  shareId: storedValue<string | null>('shareId', null),
  /** The link that last opened the app, until the server has credited it to an account. */
  arrival: storedValue<Arrival | null>('arrival', null),
  /** The visitor's id in the school's WeCom contacts, when a link carried one. */
  externalUserId: storedValue<string | null>('externalUserId', null),
  /** The temporary identity of a visitor who has not logged in. */
  guestId: storedValue<string | null>('guestId', null),
  /** What proves that identity to the server, which derives `guestId` from it. */
  guestSecret: storedValue<string | null>('guestSecret', null),
  /** The visitor has written to customer service, and a login should take that along. */
  hasGuestChat: storedValue('hasGuestChat', false),
};
