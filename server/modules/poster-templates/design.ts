import { POSTER, posterWishSchema, type PosterType } from '@contract/poster-templates';
import { readPublicName } from '@server/modules/accounts';
import { readCampaign } from '@server/modules/campaigns';
import { definePoster, drawText, type PosterDesign } from '@server/modules/posters';
import { productCards } from '@server/modules/products';
import { readTenantInfo } from '@server/modules/schools';
import { foundRow } from '@server/runtime/database/queries';
import { templates } from './tables';

const PRODUCT_ENTRY = '/pages/transferPage/transferPage';

interface Subject extends Pick<PosterDesign['qrCode'], 'path' | 'params'> {
  title: string;
  coverId?: string | null;
}

type ReadSubject = (id: string) => Promise<Subject>;

const subjects = new Map<PosterType, ReadSubject>();

/** Call it at the top level of a file. `read` refuses what is not on show. */
export function definePosterSubject(type: PosterType, read: ReadSubject): void {
  subjects.set(type, read);
}

definePosterSubject('product', async (id) => {
  const { title, coverId } = foundRow(await productCards([id], null), '商品不存在或已下架');
  return { title, coverId, path: PRODUCT_ENTRY, params: { productId: id } };
});

export const offerPoster = definePoster('template', async (userId, wished) => {
  const { type, id, templateId, text } = posterWishSchema.parse(JSON.parse(wished));
  const read = subjects.get(type);
  if (!read) throw new Error(`No module defines the poster subject ${type}`);
  const { title, coverId, ...link } = await read(id);
  const template = await readCampaign(templates, templateId);
  const { backgroundId, paperColour, inkColour, coverTop, wordsTop } = template;
  const { width, height, margin, coverHeight } = POSTER;

  const maxWidth = width - 2 * margin;
  const ink = { x: margin, colour: inkColour, maxWidth };
  const signature = `${await readPublicName(userId)} 推荐 · ${(await readTenantInfo()).name}`;
  const layers = [
    { fileId: backgroundId, left: 0, top: 0, width, height },
    { fileId: coverId, left: margin, top: coverTop, width: maxWidth, height: coverHeight },
  ];
  return {
    width,
    height,
    paperColour,
    pictures: layers.flatMap(({ fileId, ...place }) => (fileId ? { fileId, ...place } : [])),
    artwork: [
      drawText(title, { ...ink, y: wordsTop + 44, size: 40, isBold: true }),
      drawText(text, { ...ink, y: wordsTop + 116, size: 30, maxLines: 2 }),
      drawText(signature, { ...ink, y: wordsTop + 236, size: 24 }),
    ].join(''),
    qrCode: { ...link, left: template.qrLeft, top: template.qrTop, size: template.qrSize },
  };
});
