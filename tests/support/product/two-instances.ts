import { randomUUID } from 'node:crypto';
import { administerPostgres, dropDatabase, TEST_SECRET_KEY, urlOfDatabase } from '../api/template';
import { startProduct, startServer } from './index';

/**
 * Two servers with the demo school, on one new database of `TEST_DATABASE_URL`'s PostgreSQL. They
 * share a data folder, as instances that keep files on disk must. Call `close` afterwards.
 */
export async function startTwoInstances() {
  const database = `wangxiao_test_${randomUUID().replaceAll('-', '')}`;
  const settings = { DATABASE_URL: urlOfDatabase(database), SECRET_KEY: TEST_SECRET_KEY };
  const cleanUps: (() => Promise<unknown>)[] = [];
  async function close() {
    for (const cleanUp of cleanUps) await cleanUp();
  }

  try {
    await administerPostgres(`create database ${database}`);
    cleanUps.unshift(() => dropDatabase(database));
    const first = await startProduct({ isFresh: true, settings });
    cleanUps.unshift(() => first.close());
    const second = await startServer({ ...settings, DATA_DIR: first.dataDir });
    cleanUps.unshift(() => second.end('SIGKILL'));
    return { first, second, settings, close };
  } catch (error) {
    await close();
    throw error;
  }
}
