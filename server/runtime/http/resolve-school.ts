import type { FastifyRequest } from 'fastify';
import { currentRuntime } from '../context';
import { notFound } from '../errors';
import { findSchool, findSchoolByHost } from '../school-lookup';
import type { School } from '../tables';

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];
const SCHOOL_NAME = /^[\w-]{1,40}$/;

/** Images and media cannot send headers, so their addresses carry `tenantId` instead. */
function namedSchool({ headers, query, params }: FastifyRequest): string | undefined {
  const tenantIds = [params, query].map((part) => (part as { tenantId?: unknown }).tenantId);
  return [headers['x-tenant'], ...tenantIds].find(
    (name): name is string => typeof name === 'string' && name !== '',
  );
}

/** The demo's passwords are public, so it stays on this machine unless DEMO says otherwise. */
function mayReachDemo(request: FastifyRequest): boolean {
  const { demo } = currentRuntime().config;
  if (demo !== 'local') return demo === 'on';
  return !PROXY_HEADERS.some((header) => header in request.headers);
}

export async function resolveSchool(
  request: FastifyRequest,
  name = namedSchool(request),
): Promise<School> {
  if (name && !SCHOOL_NAME.test(name)) throw notFound('学校标识不正确，请检查链接');

  const { recent } = currentRuntime();
  const school = await (name
    ? recent.remember(`school ${name}`, () => findSchool(name))
    : recent.remember(`host ${request.hostname}`, () => findSchoolByHost(request.hostname)));
  if (school && (!school.isDemo || mayReachDemo(request))) return school;
  throw notFound(name ? `找不到学校“${name}”，请检查链接` : '这个地址还没有开通学校', {
    reason: 'unknown-school',
  });
}
