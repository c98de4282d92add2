export const JPEG_QUALITY_PERCENT = 85;

interface Size {
  width: number;
  height: number;
}

/** Keeps the proportions, and never enlarges. */
export function fitWithin({ width, height }: Size, maxSidePx: number): Size {
  const scale = Math.min(1, maxSidePx / Math.max(width, height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}
