import { eq } from 'drizzle-orm';
import { db, transaction } from '@server/runtime/context';
import { packagePath } from '@server/runtime/package-path';
import { DEMO_ASSETS, type DemoAssetName } from './demo-assets';
import { storeFile } from './store-file';
import { files, type StoredFile } from './tables';

/** Stores a demo asset in the current school, once. Call it outside a transaction. */
export async function demoFile(demoAsset: DemoAssetName): Promise<StoredFile> {
  const [stored] = await transaction(() =>
    db().select().from(files).where(eq(files.demoAsset, demoAsset)),
  );
  if (stored) return stored;

  const asset = DEMO_ASSETS[demoAsset];
  return storeFile({
    source: packagePath('server/modules/files/demo-assets', `${demoAsset}.${asset.extension}`),
    name: `${asset.title}.${asset.extension}`,
    visibility: 'course' in asset ? 'private' : 'public',
    demoAsset,
  });
}
