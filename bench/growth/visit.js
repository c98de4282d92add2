const { randomUUID } = require('node:crypto');
const { call, fetchToken, logIn } = require('../client');
const { listOperations } = require('./operations');

const PASSWORD = 'demo1234';

/**
 * Makes the call whose path ends in `ending`. A field goes where the call's description wants it.
 * @typedef {(ending: string, fields?: object, bytes?: Buffer) => Promise<any>} Caller
 * @typedef {object} Visit
 * @property {number} number Which learner this is, from 1.
 * @property {string} origin
 * @property {string} phone
 * @property {string} userId
 * @property {Caller} act As the learner.
 * @property {Caller} asGuest
 * @property {(login: { access_token: string }) => Caller} as
 * @property {{ act: Caller, userId: string }} friend Someone who has only just signed up.
 * @property {(name: string, parts?: object) => Promise<any>} asOwner
 * @property {(phone: string, purpose: string) => Promise<string>} smsCode
 * @property {(text: string, values?: unknown[]) => Promise<any>} firstRow
 */

/** @type {(school: import('./schools').School, timings: import('./timings').Timings) => Promise<(number: number) => Promise<Visit>>} */
async function openVisits(school, timings) {
  const { origin, query } = school;
  const operations = await listOperations(origin);
  const asOwner = await logIn(origin, { userName: '13800000009', password: PASSWORD });

  /** @type {(token: string) => Caller} */
  const callerWith = (token) => (ending, fields, bytes) => {
    const operation = operations.findLast(({ name }) => name.endsWith(`/${ending}`));
    if (!operation) throw new Error(`No call ends in ${ending}`);
    const { name, requestBody } = operation;
    const hasJson = requestBody && !bytes;
    const parts = hasJson ? { body: fields ?? {} } : { query: fields, body: bytes };
    // A few calls take a body and, in the query, the id of what it changes.
    if (hasJson && operation.parameters.some((one) => one.name === 'id')) {
      parts.query = { id: fields.id };
    }
    const send = () => call(origin, name, { ...parts, token, key: randomUUID() });
    return timings.time(name, school, send);
  };
  const as = (login) => callerWith(`Bearer ${login.access_token}`);

  /** @type {(number: number) => Promise<Visit>} */
  async function visit(number) {
    const asGuest = callerWith(await fetchToken(origin));
    async function smsCode(phone, purpose) {
      await query(`delete from rate_counters where key like '%sms-per-%'`);
      return (await asGuest('SendVerificationCodeByPhone', { phone, purpose })).sandboxCode;
    }

    const phone = String(15_000_000_000 + number);
    const login = await asGuest('RegisterAndLoginByUserNameAndPassword', {
      userName: phone,
      password: PASSWORD,
    });
    const friendPhone = String(16_600_000_000 + number);
    const friend = await asGuest('RegisterAndLoginByPhone', {
      phone: friendPhone,
      code: await smsCode(friendPhone, 'login'),
    });
    return {
      number,
      origin,
      phone,
      userId: login.userId,
      act: as(login),
      asGuest,
      as,
      asOwner,
      smsCode,
      friend: { act: as(friend), userId: friend.userId },
      firstRow: async (text, values) => (await query(text, values))[0],
    };
  }

  return visit;
}

module.exports = { openVisits };
