import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';

const SECRET = 'a-secret-for-tests';
const MIN_PART_BYTES = 5 * 1024 * 1024;
const AUTHORIZATION = /Credential=test-key\/([^,]+), ?SignedHeaders=([^,]+), ?Signature=(\w+)/;

const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const hmac = (key, text) => createHmac('sha256', key).update(text).digest();
const failure = (status, code) => ({ status, body: `<Error><Code>${code}</Code></Error>` });

/** Signature Version 4, worked out here and not by the library that the client uses. */
function isSigned({ method, headers }, url, body) {
  const [, scope, names, signature] = AUTHORIZATION.exec(headers.authorization ?? '') ?? [];
  if (!scope) return false;
  const query = [...url.searchParams].map((pair) => pair.map(encodeURIComponent).join('='));
  const signedHeaders = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const request = [
    method,
    url.pathname,
    query.sort().join('&'),
    signedHeaders.join(''),
    names,
    sha256(body),
  ];
  const text = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(request.join('\n'))];
  const key = scope.split('/').reduce(hmac, `AWS4${SECRET}`);
  return hmac(key, text.join('\n')).toString('hex') === signature;
}

/** A bucket on loopback. `interfere(request)` may answer instead: a status, or 'silence'. */
export async function startS3StandIn() {
  const store = { objects: new Map(), uploads: new Map(), interfere: undefined };

  function read(key, range) {
    const body = store.objects.get(key);
    if (!body) return failure(404, 'NoSuchKey');
    const [start, end] = range?.match(/\d+/g).map(Number) ?? [];
    return range ? { status: 206, body: body.subarray(start, end + 1) } : { body };
  }

  function complete(key, parts, xml) {
    const listed = [...xml.matchAll(/<ETag>"(\w+)"<\/ETag>/g)].map(([, etag]) => parts.get(etag));
    if (listed.slice(0, -1).some((part) => part.length < MIN_PART_BYTES)) {
      return failure(400, 'EntityTooSmall');
    }
    store.objects.set(key, Buffer.concat(listed));
    store.uploads.delete(key);
    return { body: '<CompleteMultipartUploadResult/>' };
  }

  function answer({ method, headers }, { pathname: key, searchParams: query }, body) {
    if (method === 'GET') return read(key, headers.range);
    if (query.has('uploads')) {
      store.uploads.set(key, new Map());
      return { body: '<Result><UploadId>an+id/1=</UploadId></Result>' };
    }
    if (method === 'POST') return complete(key, store.uploads.get(key), body.toString());
    if (method === 'DELETE') return { status: store.uploads.delete(key) ? 204 : 404 };
    if (query.has('partNumber')) store.uploads.get(key).set(sha256(body), body);
    else store.objects.set(key, body);
    return { headers: { etag: `"${sha256(body)}"` } };
  }

  const server = http.createServer(async (request, response) => {
    const body = await buffer(request);
    const url = new URL(request.url, 'http://127.0.0.1');
    const trouble = store.interfere?.(request);
    if (trouble === 'silence') return;
    let reply;
    if (trouble) reply = failure(trouble, 'InternalError');
    else if (isSigned(request, url, body)) reply = answer(request, url, body);
    else reply = failure(403, 'SignatureDoesNotMatch');
    response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(store, {
    environment: {
      S3_BUCKET_URL: `http://127.0.0.1:${server.address().port}/bucket`,
      S3_ACCESS_KEY_ID: 'test-key',
      S3_SECRET_ACCESS_KEY: SECRET,
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
