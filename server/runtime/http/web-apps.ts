import fs from 'node:fs';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound, unavailable } from '../errors';
import { packagePath } from '../package-path';

const WEB_APPS = [
  { base: '/wxw', build: 'dist/h5' },
  { base: '/console', build: 'dist/console' },
];

/** A name with a content hash in it, such as `app.1f3a9c0d.js`, never changes its content. */
const HASHED_NAME = /[.-][\w-]{8}\.\w+(\.br|\.gz)?$/;

function serveWebApp(app: FastifyInstance, root: string): void {
  void app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    index: false,
    serve: false,
    suppressWarning: true,
  });

  app.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const file = request.params['*'];
    // History routing: a page's address gets the app, while a missing script stays a 404.
    if (path.extname(file)) {
      const caching = HASHED_NAME.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache';
      return reply.header('cache-control', caching).sendFile(file);
    }
    if (!fs.existsSync(path.join(root, 'index.html'))) throw unavailable('页面还没有构建完成');
    return reply.header('cache-control', 'no-cache').sendFile('index.html');
  });
}

export function serveWebApps(app: FastifyInstance): void {
  const redirect = (from: string, to: string): void => {
    app.get(from, (request, reply) => reply.redirect(request.url.replace(/^[^?]*/, to)));
  };

  redirect('/', '/wxw/');
  for (const { base, build } of WEB_APPS) {
    redirect(base, `${base}/`);
    void app.register(
      (scope, _options, done) => {
        serveWebApp(scope, packagePath(build));
        done();
      },
      { prefix: base },
    );
  }
  app.setNotFoundHandler(() => {
    throw notFound('请求不存在');
  });
}
