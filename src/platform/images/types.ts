export interface ImageChoice {
  /** The most that may be chosen. */
  count: number;
  /** A larger image is scaled down until its longer side is this. */
  maxSidePx: number;
}

/** Resolves to the bytes of each image; to none when the person cancels or was told why not. */
export type ChooseImages = (choice: ImageChoice) => Promise<ArrayBuffer[]>;
