// Loaded into a server under test. It notes each kind of request that the app itself makes.
const { subscribe } = require('node:diagnostics_channel');
const fs = require('node:fs');

const noted = new Set();

subscribe('http.server.request.start', ({ request: { method, url, headers } }) => {
  // The tests' own client calls itself H5, and has no user agent.
  const isMiniProgram = ['weapp', 'tt'].includes(headers['x-platform']);
  const isBrowser =
    /^Mozilla/.test(headers['user-agent'] ?? '') && !headers.referer?.includes('/console/');
  const request = `${method} ${url.split('?')[0]}\n`;
  if (!(isMiniProgram || isBrowser) || noted.has(request)) return;
  noted.add(request);
  fs.appendFileSync(process.env.APP_CALLS_LOG, request);
});
