import fs from 'node:fs';
import path from 'node:path';
import type { ConsoleStop, TourStop } from '@contract/demo';
import { call, type Login, logIn } from './client';

/** The server that global-setup.ts started, and the demo school's tours. */
export const sharedServer: {
  origin: string;
  dataDir: string;
  tour: TourStop[];
  consoleTour: ConsoleStop[];
} = JSON.parse(process.env.SHARED_SERVER ?? '');

const isAlive = ({ token }: Login) =>
  call(sharedServer, 'GET /api/consumer-uc/User/GetById', { token }).then(
    () => true,
    () => false,
  );

/**
 * One login of a demo account for all workers. Were each to log in for itself, the limit on an
 * account's devices would end the others' logins.
 */
export async function sharedLogin(phone: string): Promise<Login> {
  const file = path.join(sharedServer.dataDir, `test-login-${phone}.json`);
  if (fs.existsSync(file)) {
    const known = JSON.parse(fs.readFileSync(file, 'utf8'));
    if (await isAlive(known)) return known;
  }
  const login = await logIn(sharedServer, phone);
  fs.writeFileSync(`${file}.${process.pid}`, JSON.stringify(login));
  fs.renameSync(`${file}.${process.pid}`, file);
  return login;
}
