import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { errorMessage, unavailable, type Refusal } from '@server/runtime/errors';

const TRIES = 3;
const FIRST_RETRY_MS = 200;

export interface S3Settings {
  /** Either `https://BUCKET.HOST` or `https://HOST/BUCKET`, and it may end in a folder. */
  bucketUrl: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** How long the store may take to answer one request, or to send the next bytes. */
  timeoutMs: number;
}

export interface S3Request {
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  key: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Uint8Array<ArrayBuffer> | string;
}

export const storeFailure = (cause: string): Refusal =>
  unavailable(`文件存储暂时不可用（${cause}）`);

/** The text of an element in one of S3's small, flat answers. */
export const xmlValue = (xml: string, element: string): string | undefined =>
  new RegExp(`<${element}>([^<]*)</${element}>`).exec(xml)?.[1];

/** Signs requests, times them out, and repeats those that failed through no fault of ours. */
export class S3Client {
  readonly #signer: AwsClient;

  constructor(private readonly settings: S3Settings) {
    this.#signer = new AwsClient({ ...settings, service: 's3' });
  }

  /** Resolves with a success or a 404 for the key, and throws a refusal for anything else. */
  async send(request: S3Request): Promise<Response> {
    for (let tries = 1; ; tries++) {
      const outcome = await this.#try(request);
      if (outcome instanceof Response) return outcome;
      if (!outcome.isPassing || tries === TRIES) throw storeFailure(outcome.cause);
      await sleep(FIRST_RETRY_MS * 2 ** (tries - 1));
    }
  }

  async #try(request: S3Request): Promise<Response | { cause: string; isPassing: boolean }> {
    const { method, key, query, body } = request;
    const address = new URL(`${this.settings.bucketUrl}/${key}`);
    address.search = new URLSearchParams(query).toString();
    // With the body's hash signed, the store refuses bytes that changed on the way.
    const bodyHash = createHash('sha256')
      .update(body ?? '')
      .digest('hex');
    const signed = await this.#signer.sign(address.href, {
      method,
      headers: { ...request.headers, 'x-amz-content-sha256': bodyHash },
    });

    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error('timeout')), this.settings.timeoutMs);
    try {
      const { headers } = signed;
      const { signal } = timeout;
      const response = await fetch(signed.url, {
        method,
        headers,
        body,
        signal,
        redirect: 'manual',
      });
      // A download takes as long as its reader does, so its body is not under this time-out.
      if (response.ok && method === 'GET') return response;

      const text = await response.text();
      const code = xmlValue(text, 'Code');
      // Completing an upload can fail after its 200 has been sent.
      if ((response.ok && !code) || (method === 'GET' && code === 'NoSuchKey')) {
        return new Response(text || null, { status: response.status, headers: response.headers });
      }
      const isPassing = response.ok || response.status >= 500 || response.status === 429;
      return { cause: code ?? `HTTP ${response.status}`, isPassing };
    } catch (error) {
      return { cause: errorMessage(error), isPassing: true };
    } finally {
      clearTimeout(timer);
    }
  }
}
