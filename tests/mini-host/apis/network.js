const { isArrayBuffer } = require('node:util').types;
const { WebSocket } = require('ws');
const { createEvents } = require('./events');

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'];

/**
 * Real traffic to one server. Like a platform's list of allowed domains, it refuses any other.
 * @param {import('../sandbox').Sandbox} sandbox
 * @param {{ origin?: string, respond: import('./index').Respond, events: import('./events').Events }} host
 */
function networkApis(sandbox, { origin, respond, events }) {
  /** @type {Set<() => void>} Ends each connection that is open. */
  const connections = new Set();
  /** @type {Map<string, Buffer>} By temporary path. */
  const downloads = new Map();
  /** @type {string[]} */
  const failedCalls = [];
  let isOnline = true;

  const networkType = () => (isOnline ? 'wifi' : 'none');
  const disconnect = () => connections.forEach((end) => end());

  /** @param {string} url */
  function locate(url) {
    const target = new URL(url); // A relative URL fails, as on a phone.
    if (target.origin.replace(/^ws/, 'http') !== origin) throw new Error('url not in domain list');
    if (!isOnline) throw new Error('net::ERR_INTERNET_DISCONNECTED');
    return target;
  }

  /** @type {(options: any, signal: AbortSignal) => Promise<object>} */
  async function request({ url, method = 'GET', header, data, dataType, responseType }, signal) {
    if (!METHODS.includes(method)) throw new Error(`method ${method} is not supported`);
    const target = locate(url);
    const headers = new Headers({ ...header });
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    let body;
    if (isArrayBuffer(data)) body = Buffer.from(data);
    else if (method !== 'GET') body = typeof data === 'string' ? data : JSON.stringify(data ?? {});
    else new URLSearchParams(data).forEach((value, key) => target.searchParams.set(key, value));

    const response = await fetch(target, { method, headers, body, signal });
    return {
      statusCode: response.status,
      header: Object.fromEntries(response.headers),
      cookies: response.headers.getSetCookie(),
      data:
        responseType === 'arraybuffer'
          ? await response.arrayBuffer()
          : decode(await response.text(), dataType),
    };
  }

  /** A body that is not JSON is handed over as text. @param {string} text */
  function decode(text, dataType = 'json') {
    try {
      return dataType === 'json' ? sandbox.parse(text) : text;
    } catch {
      return text;
    }
  }

  /** @type {(options: any, signal: AbortSignal) => Promise<object>} */
  async function downloadFile({ url, header }, signal) {
    const response = await fetch(locate(url), { headers: { ...header }, signal });
    const content = Buffer.from(await response.arrayBuffer());
    const tempFilePath = `tmp://download-${downloads.size}`;
    downloads.set(tempFilePath, content);
    return { statusCode: response.status, tempFilePath };
  }

  /** @param {{ filePath: string }} options */
  function readTemporaryFile({ filePath }) {
    if (!downloads.has(filePath)) throw new Error('no such file');
    return { data: Uint8Array.from(downloads.get(filePath)).buffer };
  }

  /** Makes an API that returns a task, and notes in `failedCalls` each one that fails. */
  const transfer = (name, send) => (options) => {
    const controller = new AbortController();
    const cutOff = () => controller.abort(new Error('net::ERR_CONNECTION_RESET'));
    const noteFailure = (cause) =>
      failedCalls.push(`${cause} ${options.method ?? 'GET'} ${options.url}`);
    const cancelled = new Error('abort');

    connections.add(cutOff);
    respond(name, options, async () => {
      try {
        const result = await send(options, controller.signal);
        if (result.statusCode >= 400) noteFailure(result.statusCode);
        return result;
      } catch (error) {
        if (error !== cancelled && !sandbox.isClosed()) noteFailure(error.message);
        throw error;
      } finally {
        connections.delete(cutOff);
      }
    });
    return {
      ...createEvents(sandbox, ['HeadersReceived', 'ProgressUpdate']).methods,
      abort: () => controller.abort(cancelled),
    };
  };

  /** @param {any} options */
  function connectSocket(options) {
    const { methods, emit } = createEvents(sandbox, ['Open', 'Message', 'Error', 'Close']);
    /** @type {WebSocket} */
    let socket;
    respond('connectSocket', options, () => {
      socket = new WebSocket(locate(options.url), { headers: options.header });
      connections.add(() => socket.terminate());
      const release = sandbox.hold();
      const pass = (name, event) => {
        release();
        emit(name, event);
      };
      socket.onopen = () => pass('Open', {});
      socket.onmessage = ({ data }) => pass('Message', { data });
      socket.onerror = ({ message }) => pass('Error', { errMsg: message });
      socket.onclose = ({ code, reason }) => pass('Close', { code, reason });
    });
    return {
      ...methods,
      send: (args = {}) => respond('sendSocketMessage', args, ({ data }) => socket.send(data)),
      close: (args = {}) => respond('closeSocket', args, ({ code }) => socket.close(code)),
    };
  }

  return {
    direct: {
      request: transfer('request', request),
      downloadFile: transfer('downloadFile', downloadFile),
      connectSocket,
      getFileSystemManager: () => ({
        readFile: (options) => respond('readFile', options, readTemporaryFile),
      }),
    },
    handlers: {
      getNetworkType: () => ({ networkType: networkType() }),
      openDocument({ filePath }) {
        if (!downloads.has(filePath)) throw new Error('file not found');
      },
    },
    downloads,
    failedCalls,
    disconnect,
    /** @param {boolean} online */
    setOnline(online) {
      isOnline = online;
      if (!online) disconnect();
      events.emit('NetworkStatusChange', { isConnected: online, networkType: networkType() });
    },
  };
}

module.exports = { networkApis };
