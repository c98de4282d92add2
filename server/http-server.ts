import type { FastifyInstance } from 'fastify';
import { modules } from './modules';
import { checkLogin } from './modules/accounts';
import { recordAction } from './modules/audit';
import { isFeatureOn } from './modules/schools';
import { permissionsOf } from './modules/staff';
import type { Runtime } from './runtime/context';
import { buildHttpServer } from './runtime/http/server';
import { routesOf } from './runtime/module';

export function buildServer(runtime: Runtime): Promise<FastifyInstance> {
  const gatekeepers = { checkLogin, permissionsOf, isFeatureOn, recordAction };
  return buildHttpServer(runtime, routesOf(modules), gatekeepers);
}
