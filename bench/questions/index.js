// npm run bench:questions -- [--count 10000] [--no-server]

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { parseArgs } = require('node:util');
const esbuild = require('esbuild');
const { fromRoot, ROOT } = require('../../scripts/lib/project');
const { print } = require('../report');
const { documentOf, writers } = require('./files');
const { measureServing } = require('./serving');

const PARSER = fromRoot('.cache/bench/question-files.js');
const MEGABYTE = 1024 * 1024;
const GROWTH = 10;
const TIME_LIMIT_MS = 5 * 60_000;

function buildParser() {
  esbuild.buildSync({
    absWorkingDir: ROOT,
    stdin: {
      contents: `export { parseQuestionFile } from './server/modules/question-files';
        export { QUESTION_FILE_LIMITS } from './contract/question-files';`,
      resolveDir: ROOT,
    },
    outfile: PARSER,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
}

/**
 * @param {string} file
 * @param {Uint8Array} bytes
 */
function parse(file, bytes) {
  fs.writeFileSync(file, bytes);
  const args = [path.join(__dirname, 'parse.js'), PARSER, file];
  return JSON.parse(String(execFileSync(process.execPath, args, { timeout: TIME_LIMIT_MS })));
}

/**
 * @param {string} scratch
 * @param {number} smallCount
 */
async function measureParsing(scratch, smallCount) {
  for (const [format, write] of Object.entries(writers)) {
    const times = [];
    for (const count of [smallCount, smallCount * GROWTH]) {
      const bytes = await write(count);
      const cost = parse(path.join(scratch, `questions.${format}`), bytes);
      if (cost.answered !== count) throw new Error(`${format} gave ${JSON.stringify(cost)}`);
      times.push(cost.seconds);
      print(
        `${format}, ${count} questions (${(bytes.length / MEGABYTE).toFixed(1)} MB): ` +
          `${cost.seconds.toFixed(2)} s, ${cost.cpuSeconds.toFixed(2)} s of CPU, ${cost.megabytes} MB at peak`,
      );
    }
    print(`${format}, ${GROWTH} times as many: ${(times[1] / times[0]).toFixed(1)} times as long`);
  }
}

/** @param {string} scratch */
function measureRefusals(scratch) {
  const { fileMegabytes, unpackedMegabytes } = require(PARSER).QUESTION_FILE_LIMITS;
  const oversized = {
    packed: Buffer.alloc(fileMegabytes * MEGABYTE + 1, 'a'),
    unpacked: documentOf(' '.repeat(unpackedMegabytes * MEGABYTE)),
  };
  for (const [kind, bytes] of Object.entries(oversized)) {
    const { refusal, seconds } = parse(path.join(scratch, 'oversized.docx'), bytes);
    if (!refusal?.includes(' MB')) throw new Error(`Not refused for its ${kind} size: ${refusal}`);
    print(`Too large ${kind}: refused in ${Math.round(seconds * 1000)} ms`);
  }
}

async function main() {
  const { values } = parseArgs({
    options: { count: { type: 'string', default: '10000' }, 'no-server': { type: 'boolean' } },
  });
  const count = Number(values.count);
  if (!Number.isInteger(count) || count < 1) throw new Error('--count takes a whole number');

  buildParser();
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-bench-'));
  try {
    await measureParsing(scratch, count);
    measureRefusals(scratch);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  if (values['no-server']) return;
  print(`Other requests while the server imports ${count} questions:`);
  for (const line of await measureServing(await writers.xlsx(count))) print(line);
}

void main();
