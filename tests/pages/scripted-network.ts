import Taro from '@tarojs/taro';

export const LOGIN = {
  access_token: 'login',
  token_type: 'Bearer',
  expires_in: 900,
  userId: 'learner-1',
  uniqueLoginId: 'login-1',
} as const;

export const refusal = (status, msg = '', data = null) => ({
  statusCode: status,
  data: { status, msg, data },
});
export const ok = (data) => refusal(200, '查询成功', data);
export const dropped = () => Promise.reject({ errMsg: 'request:fail' });

/** An answer that the test releases when it likes. */
export function later() {
  let resolve;
  const promise = new Promise((release) => (resolve = release));
  return { promise, resolve };
}

/**
 * Stands in for the network, for the faults and orderings that a real server cannot be asked for.
 * A call is named by the last part of its path, and succeeds unless an answer is queued for it.
 */
export function scriptNetwork() {
  const requests = [];
  const queued = new Map();
  let tokenCount = 0;

  function usualAnswer({ name, body }) {
    if (name !== 'GetToken') return ok({});
    const userId = body.grant_type === 'refresh_token' ? LOGIN.userId : null;
    return ok({ access_token: `token-${++tokenCount}`, token_type: 'Bearer', userId });
  }

  jest.spyOn(Taro, 'request').mockImplementation(async (options) => {
    const name = options.url.split('?')[0].split('/').at(-1);
    const request = { ...options, name, body: options.data && JSON.parse(options.data) };
    requests.push(request);
    const answer = queued.get(name)?.shift() ?? usualAnswer(request);
    return typeof answer === 'function' ? answer() : answer;
  });

  return {
    answer: (name, ...answers) => void queued.set(name, answers),
    names: () => requests.map(({ name }) => name),
    sent: (name) => requests.filter((request) => request.name === name),
  };
}
