export interface FarewellRequest {
  url: string;
  headers: Record<string, string>;
  body: unknown;
}

/** Posts a last request if the app is closed outright. Returns the way to call it off. */
export type PostOnClose = (request: () => FarewellRequest | undefined) => () => void;
