import fs from 'node:fs/promises';
import type { Metadata, Sharp } from 'sharp';
import { badRequest, tooLarge, type Refusal } from '@server/runtime/errors';
import { sharp } from '@server/runtime/on-first-use';
import { FILE_TYPES, type FileType } from './inspect/file-types';
import { MAX_PIXELS } from './limits';

export type ImageFormat = 'jpg' | 'png' | 'gif' | 'webp';

const ORIGINAL_QUALITY = 88;
const THUMBNAIL_QUALITY = 80;
const MAX_WEBP_SIDE = 16_383;

interface CleanImage extends FileType {
  bytes: Buffer;
  width: number;
  height: number;
}

const damaged = (): Refusal => badRequest('图片已损坏或不完整，无法读取');

/** Cameras write harmless oddities that sharp's default would refuse. */
const open = (bytes: Buffer, animated: boolean): Sharp =>
  sharp(bytes, { animated, failOn: 'error', limitInputPixels: MAX_PIXELS });

function encode(image: Sharp, format: ImageFormat, quality: number): Sharp {
  if (format === 'jpg') return image.jpeg({ quality });
  // A quality would reduce a PNG to a palette.
  return format === 'webp' ? image.webp({ quality }) : image.toFormat(format);
}

function formatToKeep({ format, hasAlpha }: Metadata): ImageFormat {
  if (format === 'png' || format === 'gif' || format === 'webp') return format;
  return hasAlpha ? 'png' : 'jpg';
}

/** Redraws an image upright and with nothing but its pixels: no EXIF, and so no location. */
export async function cleanImage(file: string): Promise<CleanImage> {
  const original = await fs.readFile(file);
  const header = await sharp(original, { limitInputPixels: false })
    .metadata()
    .catch(() => Promise.reject(damaged()));

  const format = formatToKeep(header);
  const frames = format === 'gif' || format === 'webp' ? (header.pages ?? 1) : 1;
  if (header.width * header.height * frames > MAX_PIXELS) {
    throw tooLarge(`图片不能超过 ${MAX_PIXELS / 10_000} 万像素（动图按所有帧合计）`);
  }

  const bytes = await encode(open(original, frames > 1).autoOrient(), format, ORIGINAL_QUALITY)
    .toBuffer()
    .catch(() => Promise.reject(damaged()));
  return { ...FILE_TYPES[format], ...header.autoOrient, bytes };
}

/** Never enlarges. */
export function scaleImage(bytes: Buffer, width: number, format: ImageFormat): Promise<Buffer> {
  const scaled = open(bytes, format === 'gif' || format === 'webp').resize({
    width,
    height: format === 'webp' ? MAX_WEBP_SIDE : undefined,
    fit: 'inside',
    withoutEnlargement: true,
  });
  return encode(scaled, format, THUMBNAIL_QUALITY).toBuffer();
}
