import { call, mountPage, newLearner, sharedServer, tourStopOf, waitFor } from './index';

/** The id in the demo tour's address of a page. */
export const idOf = (Page) => new URLSearchParams(tourStopOf(Page).query).get('id');

export const hasLeft = (page) => waitFor(() => expect(page.navigations).not.toEqual([]));

/** A new learner of the shared demo school, who opens pages and makes calls. */
export async function newVisitor() {
  const account = await newLearner(sharedServer);
  const send = (name, parts = {}) => call(sharedServer, name, { token: account.token, ...parts });
  return {
    ...account,
    send,
    open: (Page, query = {}) => mountPage(Page, { query, account }),
    /** Waits until the server's answer to a call matches. */
    expectOf: (name, query, expected) =>
      waitFor(async () => expect(await send(name, { query })).toMatchObject(expected)),
  };
}
