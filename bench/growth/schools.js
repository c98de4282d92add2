const fs = require('node:fs');
const { growSchool } = require('../generated-school');
const { print } = require('../report');
const { startInstance } = require('../stack/instance');
const { startPostgres } = require('../stack/postgres');
const { freePorts } = require('../stack/scratch');

/** @typedef {{ side: number, origin: string, query: (text: string, values?: unknown[]) => Promise<any[]> }} School */

/**
 * The demo with 10,000 learners, and a copy of it with 100,000. They serve side by side and are
 * called in turn, so that whatever else slows the machine slows both.
 * @type {(scratch: import('../stack/scratch').Scratch) => Promise<School[]>}
 */
async function startBothSchools(scratch) {
  const postgres = await startPostgres(scratch);
  const ports = await freePorts(2);
  const [small, large] = ['wangxiao', 'tenfold'].map((database, side) => ({
    side,
    query: (text, values) => postgres.query(text, values, database),
    settings: { DATABASE_URL: postgres.urlOf(database), DATA_DIR: scratch.path(database) },
  }));
  const serve = ({ side, settings }) => startInstance(scratch, ports[side], settings);

  const makingDemo = await serve(small);
  await makingDemo.end();
  print(await growSchool(small, 1, 10_000));
  await postgres.query('create database tenfold template wangxiao owner wangxiao', [], 'postgres');
  fs.cpSync(small.settings.DATA_DIR, large.settings.DATA_DIR, {
    recursive: true,
    filter: (file) => !fs.statSync(file).isSocket(),
  });
  print(await growSchool(large, 10_001, 100_000));

  return Promise.all(
    [small, large].map(async (school) => ({ ...school, origin: (await serve(school)).origin })),
  );
}

module.exports = { startBothSchools };
