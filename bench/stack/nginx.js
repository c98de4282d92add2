const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { fromRoot } = require('../../scripts/lib/project');
const { freePorts } = require('./scratch');

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/**
 * nginx with deploy/nginx.conf, changed only in its ports and paths. It also listens without TLS,
 * since thousands of handshakes would cost the load's generator more than the server.
 * @param {import('./scratch').Scratch} scratch
 * @param {number[]} instancePorts
 */
async function startNginx(scratch, instancePorts) {
  const [plainPort, tlsPort, redirectPort] = await freePorts(3);
  const certificate = [
    '-keyout',
    'privkey.pem',
    '-out',
    'fullchain.pem',
    '-subj',
    '/CN=school.example',
  ];
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
  execFileSync('openssl', ['req', '-x509', ...key, ...certificate], {
    cwd: scratch.folder,
    stdio: 'ignore',
  });

  const site = fs
    .readFileSync(fromRoot('deploy/nginx.conf'), 'utf8')
    .replace(/server 127\.0\.0\.1:3000.*/, (line) =>
      instancePorts.map((port) => line.replace('3000', String(port))).join('\n'),
    )
    .replace('listen 80', `listen 127.0.0.1:${redirectPort}`)
    .replace(
      'listen 443',
      `listen 127.0.0.1:${plainPort} backlog=4096; listen 127.0.0.1:${tlsPort}`,
    )
    .replaceAll(/\/etc\/ssl\/wangxiao|\/var\/log\/nginx/g, scratch.folder);
  const paths = TEMPORARY.map((kind) => `${kind}_temp_path ${scratch.path(kind)};`).join(' ');
  const whole = `daemon off; pid nginx.pid; error_log stderr crit; worker_rlimit_nofile 16384;
    events { worker_connections 16000; } http { access_log off; ${paths} ${site} }`;
  fs.writeFileSync(scratch.path('nginx.conf'), whole);

  const server = scratch.start(
    'nginx',
    ['-p', scratch.folder, '-c', 'nginx.conf', '-e', 'stderr'],
    { killSignal: 'SIGTERM' },
  );
  const origin = `http://127.0.0.1:${plainPort}`;
  await server.until(async () => (await fetch(`${origin}/healthz`)).ok);
  return { origin, tlsPort, redirectPort, pid: server.pid };
}

module.exports = { startNginx };
