/** Who a connection is: the answer to `initialization`. */
export interface HubIdentity {
  connectionId: string;
  /** An account's id, or a guest's temporary one. */
  userId: string;
  name: string;
  isTemporary: boolean;
}

/** The server's last word to a login that is over. The specification names its fields. */
export interface PushBack {
  /** 1: log in again. 2: the account is frozen. */
  Type: 1 | 2;
  Content: string;
}
