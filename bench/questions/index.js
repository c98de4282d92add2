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

void main();
