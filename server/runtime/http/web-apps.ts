import fs from 'node:fs';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { notFound, unavailable } from '../errors';
import { packagePath } from '../package-path';
import { CONSOLE_POLICY } from './security-headers';

/** Writes the HTML for a page's address, from the build in `root`. */
export type AppPage = (
  request: FastifyRequest,
  reply: FastifyReply,
  place: { root: string; page: string },
) => Promise<string | Buffer>;

/** A name with a content hash in it, such as `app.1f3a9c0d.js`, never changes its content. */
const HASHED_NAME = /[.-][\w-]{8}\.\w+(\.br|\.gz)?$/;

function serveWebApp(app: FastifyInstance, root: string, writePage?: AppPage): void {
  void app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    index: false,
    dotfiles: 'ignore',
    serve: false,
    suppressWarning: true,
  });

  app.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const file = request.params['*'];
    // History routing: a page's address gets the app, while a missing script stays a 404.
    if (path.extname(file) && file !== 'index.html') {
      const caching = HASHED_NAME.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache';
      return reply.header('cache-control', caching).sendFile(file);
    }
    if (!fs.existsSync(path.join(root, 'index.html'))) throw unavailable('页面还没有构建完成');
    void reply.header('cache-control', 'no-cache');
    if (!writePage)
      return reply.header('content-security-policy', CONSOLE_POLICY).sendFile('index.html');
    return writePage(request, reply.type('text/html; charset=utf-8'), { root, page: `/${file}` });
  });
}

export function serveWebApps(app: FastifyInstance, appPage: AppPage): void {
  const webApps = [
    { base: '/wxw', build: 'dist/h5', writePage: appPage },
    { base: '/console', build: 'dist/console' },
  ];
  const redirect = (from: string, to: string): void => {
    app.get(from, (request, reply) => reply.redirect(request.url.replace(/^[^?]*/, to)));
  };

  redirect('/', '/wxw/');
  for (const { base, build, writePage } of webApps) {
    redirect(base, `${base}/`);
    void app.register(
      (scope, _options, done) => {
        serveWebApp(scope, packagePath(build), writePage);
        done();
      },
      { prefix: base },
    );
  }
  app.setNotFoundHandler(() => {
    throw notFound('请求不存在');
  });
}
