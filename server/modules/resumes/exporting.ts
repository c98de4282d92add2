import { buffer } from 'node:stream/consumers';
import type { Download } from '@contract/personal-data';
import { admitDownload, signDownload, type SignedDownload } from '@server/modules/accounts';
import { readContent as readBytes, readFile } from '@server/modules/files';
import { readTenantInfo } from '@server/modules/schools';
import { transaction } from '@server/runtime/context';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import type { Person } from '@server/runtime/tokens';
import { sharp } from '@server/runtime/on-first-use';
import { writeResumePdf } from './pdf';
import { readContent, requireResume } from './reading';

const PURPOSE = 'resume-export';
const PHOTO_PX = { width: 300, height: 400 };

const EXPORTS: RateLimit = {
  name: 'resume-exports',
  max: 20,
  windowMs: DAY_MS,
  message: '每 24 小时最多导出 20 次，请稍后再试',
};

const fileNameOf = (name: string): string => `${name.replace(/[\\/:*?"<>|]/g, '')}的简历.pdf`;

export async function offerExport(person: Person): Promise<Download> {
  const { name } = await requireResume(person.userId);
  await spend(EXPORTS, person.userId);
  const { path, expiresAt } = signDownload(PURPOSE, person);
  return { url: `/api/Res/resume/${path}/resume.pdf`, fileName: fileNameOf(name), expiresAt };
}

async function readPortrait(photoId: string): Promise<Buffer> {
  const original = await buffer(await readBytes(await readFile(photoId)));
  return sharp(original).resize(PHOTO_PX).flatten({ background: 'white' }).jpeg().toBuffer();
}

/** Opens its own transactions. */
export async function exportResume(
  download: SignedDownload,
): Promise<{ fileName: string; bytes: Buffer }> {
  const { resume, school } = await transaction(async () => {
    await admitDownload(PURPOSE, download);
    return {
      resume: await readContent(await requireResume(download.userId)),
      school: await readTenantInfo(),
    };
  });
  const photo = resume.photoId ? await readPortrait(resume.photoId) : undefined;
  return {
    fileName: fileNameOf(resume.name),
    bytes: await writeResumePdf(resume, school.name, photo),
  };
}
