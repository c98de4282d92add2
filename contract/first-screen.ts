// How the server has the H5 app draw a page's first screen, and what that leaves for the browser.

export interface CallInputs {
  params?: Record<string, unknown>;
  query?: object;
}

/** A call with its input, which is also its key in the app's cache, and its `data`. */
export type KnownAnswer = [
  key: [name: string, input: CallInputs, pageSize?: number],
  data: unknown,
];

export interface GuestView {
  /** The slug that the address named, or else empty. */
  school: string;
  /** A guest's answer. Undefined when the call is refused, or is not `sharedByGuests`. */
  ask(name: string, input: CallInputs): Promise<unknown>;
}

export interface FirstScreen {
  /** The route whose scripts and styles it needs. */
  page: string;
  markup: string;
  answers: KnownAnswer[];
  title: string;
  description: string;
  /** From the server's root. */
  imageUrl?: string;
}

/** What `renderer.js` in an H5 build exports. */
export interface FirstScreenRenderer {
  /** An address, less all that does not change its first screen. Undefined if it has none. */
  screenAddress(path: string, query: Record<string, unknown>): string | undefined;
  render(address: string, view: GuestView): Promise<FirstScreen | undefined>;
}

/** `pages.json` in an H5 build: the scripts and styles that the app, and then each route, loads. */
export interface PageFiles {
  entry: string[];
  pages: Record<string, string[]>;
}
