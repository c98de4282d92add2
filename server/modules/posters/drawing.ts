import { buffer } from 'node:stream/consumers';
import type { OverlayOptions } from 'sharp';
import type { Poster, PosterOrder } from '@contract/posters';
import { signDownload } from '@server/modules/accounts';
import { readContent, readFile } from '@server/modules/files';
import { makeShareQrCode } from '@server/modules/sharing';
import { transaction } from '@server/runtime/context';
import type { Person } from '@server/runtime/tokens';
import { sharp } from '@server/runtime/on-first-use';

export const SIGNING_PURPOSE = 'poster';

interface Picture {
  fileId: string;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface PosterDesign {
  width: number;
  height: number;
  paperColour?: string;
  /** Between the paper and the artwork, each cropped to fill its place. */
  pictures?: Picture[];
  /** The inside of an SVG. */
  artwork: string;
  qrCode: {
    path: string;
    params?: Record<string, string>;
    /** For people without WeChat: never a mini-program code, and it names no sharer. */
    isForAnyBrowser?: boolean;
    left: number;
    top: number;
    size: number;
  };
}

/** Runs in a transaction, and refuses what the person may not have. */
type Designer = (userId: string, subject: string) => Promise<PosterDesign>;

type OfferPoster = (person: Person, order: Omit<PosterOrder, 'kind'>) => Promise<Poster>;

const designers = new Map<string, Designer>();

export const signedContents = ({ kind, subject, platform, origin }: PosterOrder): string =>
  JSON.stringify([kind, subject, platform, origin]);

/** Call it at the top level of a file. Returns how a call offers such a poster. */
export function definePoster(kind: string, design: Designer): OfferPoster {
  designers.set(kind, design);
  return async (person, { subject, platform, origin }) => {
    // A refusal belongs in this answer, where the app can show it, and not in the picture's.
    await design(person.userId, subject);
    const order = { kind, subject, platform, ...(origin && { origin }) };
    const { path } = signDownload(SIGNING_PURPOSE, person, signedContents(order));
    return { url: `/api/Res/poster/${path}/poster.jpg?${new URLSearchParams(order)}` };
  };
}

async function layerOf({ fileId, left, top, width, height }: Picture): Promise<OverlayOptions> {
  const bytes = await buffer(await readContent(await transaction(() => readFile(fileId))));
  return { input: await sharp(bytes).resize(width, height).toBuffer(), left, top };
}

/** Call it outside a transaction. */
export async function drawPoster(userId: string, order: PosterOrder): Promise<Buffer> {
  const design = designers.get(order.kind);
  if (!design) throw new Error(`No module defines the poster ${order.kind}`);
  const designed = await transaction(() => design(userId, order.subject));
  const { width, height, paperColour = '#ffffff', pictures = [], artwork, qrCode } = designed;
  const { path, params, isForAnyBrowser, left, top, size } = qrCode;
  const audience = isForAnyBrowser
    ? ({ platform: 'h5' } as const)
    : { platform: order.platform, sharerId: userId };
  const code = await makeShareQrCode({ path, params, fallbackOrigin: order.origin, ...audience });

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${artwork}</svg>`;
  return sharp({ create: { width, height, channels: 3, background: paperColour } })
    .composite([
      ...(await Promise.all(pictures.map(layerOf))),
      { input: Buffer.from(svg) },
      { input: await sharp(code.bytes).resize(size, size).toBuffer(), left, top },
    ])
    .jpeg({ quality: 86, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
