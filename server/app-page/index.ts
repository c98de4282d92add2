import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { FastifyRequest } from 'fastify';
import { schoolAddress } from '@server/modules/schools';
import { numberAuthSdkUrl } from '@server/providers/platform/endpoints';
import { currentRuntime, transaction, withSchool } from '@server/runtime/context';
import { Refusal, rootCause } from '@server/runtime/errors';
import { appPolicy } from '@server/runtime/http/security-headers';
import { resolveSchool } from '@server/runtime/http/resolve-school';
import type { AppPage } from '@server/runtime/http/web-apps';
import { currentBuild, type AppBuild } from './build';
import { drawnDocument, plainDocument, STARTER_HASH } from './document';
import { guestView } from './guest-view';

/** Browsers offer Brotli only over HTTPS. Its best qualities are too slow for a request. */
const PACKERS = {
  br: (html: string) =>
    promisify(zlib.brotliCompress)(html, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (html: string) => promisify(zlib.gzip)(html),
  identity: (html: string) => Promise.resolve(Buffer.from(html)),
};
type Encoding = keyof typeof PACKERS;

function encodingFor({ headers }: FastifyRequest): Encoding {
  const offered = headers['accept-encoding']?.split(/\s*,\s*/) ?? [];
  return (['br', 'gzip'] as const).find((encoding) => offered.includes(encoding)) ?? 'identity';
}

async function drawPage(
  request: FastifyRequest,
  build: AppBuild,
  page: string,
): Promise<Buffer | undefined> {
  const query = request.query as Record<string, unknown>;
  const address = build.renderer.screenAddress(page, query);
  if (!address) return undefined;
  const asked = typeof query.school === 'string' ? query.school.trim().toLowerCase() : '';
  const school = await resolveSchool(request, asked);
  const { recent, backlog } = currentRuntime();
  const encoding = encodingFor(request);

  async function draw(): Promise<Buffer | undefined> {
    backlog.assertHasRoom();
    const [screen, origin] = await Promise.all([
      guestView(request.server, asked).then((view) => build.renderer.render(address ?? '', view)),
      transaction(schoolAddress),
    ]);
    return screen && PACKERS[encoding](drawnDocument(build, screen, origin ?? undefined));
  }
  return recent.remember(`page ${school.id} ${asked} ${encoding} ${address}`, () =>
    withSchool(school, draw),
  );
}

function allowedScripts(): string[] {
  const carrierSdk = numberAuthSdkUrl();
  const origins = carrierSdk && URL.canParse(carrierSdk) ? [new URL(carrierSdk).origin] : [];
  return [STARTER_HASH, ...origins, ...currentRuntime().config.scriptOrigins];
}

/** The HTML of an H5 page: with its first screen if it has one, and without if anything fails. */
export const appPage: AppPage = async (request, reply, { root, page }) => {
  const build = currentBuild(root);
  void reply.header('content-security-policy', appPolicy(allowedScripts()));
  const drawn = await drawPage(request, build, page).catch((error: unknown) => {
    if (!(error instanceof Refusal))
      request.log.warn({ err: rootCause(error) }, 'A page was not drawn');
  });
  if (!drawn) return plainDocument(build, page);
  void reply.header('content-encoding', encodingFor(request)).header('vary', 'accept-encoding');
  return drawn;
};
