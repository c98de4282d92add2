import fs from 'node:fs/promises';
import path from 'node:path';
import type { Config } from './config';
import type { Database } from './database/database';
import { errorCode, OperatorError } from './errors';
import { randomSecret, Secrets } from './secrets';
import { installation } from './tables';

export const KEY_FILE = 'secret.key';

/** From the settings, or else from the data folder. */
export async function findKey({ secretKey, dataDir }: Config): Promise<string | undefined> {
  try {
    return secretKey ?? (await fs.readFile(path.join(dataDir, KEY_FILE), 'utf8')).trim();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export function writeKeyFile({ dataDir }: Config, key: string): Promise<void> {
  return fs.writeFile(path.join(dataDir, KEY_FILE), `${key}\n`, { mode: 0o600, flush: true });
}

/** Loads the key, and stops the start if it is not the one that this database's secrets need. */
export function loadSecrets(config: Config, database: Database): Promise<Secrets> {
  return database.exclusively('installation-key', async () => {
    const file = path.join(config.dataDir, KEY_FILE);
    const [recorded] = await database.orm.select().from(installation);
    const existingKey = await findKey(config);
    if (recorded && !existingKey) {
      throw new OperatorError(`This database needs its key: restore ${file} or set SECRET_KEY.`);
    }

    const key = existingKey || randomSecret();
    if (!existingKey) await writeKeyFile(config, key);
    const secrets = new Secrets(key);
    const keyFingerprint = secrets.sign('fingerprint', 'installation');
    if (!recorded) {
      await database.orm.insert(installation).values({ id: 1, keyFingerprint });
    } else if (recorded.keyFingerprint !== keyFingerprint) {
      const source = config.secretKey ? 'SECRET_KEY' : file;
      throw new OperatorError(`${source} is not the key that this database was set up with.`);
    }
    return secrets;
  });
}
