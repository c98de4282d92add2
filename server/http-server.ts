import type { FastifyInstance } from 'fastify';
import { appPage } from './app-page';
import { modules } from './modules';
import { checkLogin } from './modules/accounts';
import { recordAction } from './modules/audit';
import { farewell, nameOf } from './modules/hub';
import { isFeatureOn } from './modules/schools';
import { permissionsOf } from './modules/staff';
import type { Runtime } from './runtime/context';
import { buildHttpServer } from './runtime/http/server';
import { roomsOf, routesOf } from './runtime/module';

export function buildServer(runtime: Runtime, served = modules): Promise<FastifyInstance> {
  const gatekeepers = { checkLogin, permissionsOf, isFeatureOn, recordAction };
  const hubRules = { checkLogin, nameOf, farewell, rooms: roomsOf(served) };
  return buildHttpServer(runtime, routesOf(served), gatekeepers, hubRules, appPage);
}
