const { fetchToken } = require('./client');

const AT_ONCE = 8;

/** Signing so many up by SMS would pass any school's daily budget. A phone is its refresh token. */
const ADD_LEARNERS = `
  with added as (
    insert into accounts (school_id, id, created_at, phone, name)
    select schools.id, gen_random_uuid(), now(), (17700000000 + n + (select count(*) from accounts))::text, '考生' || n
    from schools, generate_series(1, $1::int) as n
    returning school_id, id, phone
  ), logged_in as (
    insert into logins (school_id, id, created_at, user_id, client, platform, expires_at, refresh_token_hash)
    select school_id, gen_random_uuid(), now(), id, 'wxw', 'h5', now() + interval '30 days',
      translate(encode(sha256(phone::bytea), 'base64'), '+/=', '-_')
    from added
  )
  select id, phone from added`;

/**
 * Logged-in learners of the installation's one school.
 * @param {{ origin: string, postgres: { query: Function } }} site
 * @param {number} size
 * @returns {Promise<{ userId: string, token: string }[]>}
 */
async function gatherCrowd({ origin, postgres }, size) {
  const waiting = await postgres.query(ADD_LEARNERS, [size]);
  await postgres.query('analyze accounts, logins');
  const crowd = [];
  async function logInSome() {
    while (waiting.length > 0) {
      const { id, phone } = waiting.pop();
      crowd.push({
        userId: id,
        token: await fetchToken(origin, { grant_type: 'refresh_token', refresh_token: phone }),
      });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, logInSome));
  return crowd;
}

module.exports = { gatherCrowd };
