// Runs on the server. It draws the app's own pages as a guest first sees them.

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { splitUrl } from '@app/lib/query-string';
import { stored } from '@app/lib/stored-state';
import { host } from '@app/platform/host';
import type { FirstScreen, GuestView, KnownAnswer } from '@contract/first-screen';
import { type AnswerTo, SCREENS } from './screens';
import { router } from './taro';

export { screenAddress } from './screens';

type Key = KnownAnswer[0];

/** The app reads these before any page, and keeps them in stores. */
const SCHOOL = 'GET /api/consumer-uc/User/TenantInfo';
const PLATFORM = 'GET /api/TenantManagement/Platform';

/** Each answer can reveal parts that ask for more. */
const MOST_ROUNDS = 5;

const answersIn = (client: QueryClient): AnswerTo =>
  ((name) =>
    client.getQueryCache().find({ queryKey: [name], exact: false })?.state.data) as AnswerTo;

/** The stores are shared by all schools, so nothing may be awaited between filling and drawing. */
function draw(Page: ComponentType, client: QueryClient): string {
  const answerTo = answersIn(client);
  stored.tenantInfo.set(answerTo(SCHOOL) ?? null);
  stored.platformType.set(answerTo(PLATFORM)?.platformType ?? 0);
  return renderToStaticMarkup(
    <QueryClientProvider client={client}>
      <Page />
    </QueryClientProvider>,
  );
}

/** Drawing fetches nothing, but leaves each query that it met in the cache. */
function wantedKeys(client: QueryClient): Key[] {
  const queries = client.getQueryCache().getAll();
  return queries
    .filter(({ options }) => (options as { enabled?: boolean }).enabled !== false)
    .map(({ queryKey }) => queryKey as Key);
}

/** In the shape in which the cache keeps it: a paged list is a list of its pages. */
async function answerFor([name, input, pageSize]: Key, view: GuestView): Promise<unknown> {
  if (pageSize === undefined) return view.ask(name, input);
  const page = await view.ask(name, { ...input, query: { ...input.query, PageSize: pageSize } });
  return page && { pages: [page], pageParams: [1] };
}

export async function render(address: string, view: GuestView): Promise<FirstScreen | undefined> {
  const { path, query } = splitUrl(address);
  const screen = SCREENS[path];
  if (!screen) return undefined;

  const answers: KnownAnswer[] = [];
  const asked = new Set<string>();
  let wanted: Key[] = [
    [SCHOOL, {}],
    [PLATFORM, {}],
  ];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const learn = async (key: Key): Promise<void> => {
      asked.add(JSON.stringify(key));
      const data = await answerFor(key, view);
      if (data !== undefined) answers.push([key, data]);
    };
    await Promise.all(wanted.map(learn));

    const client = new QueryClient();
    for (const [key, data] of answers) client.setQueryData(key, data);
    host.school = view.school;
    Object.assign(router, { path: screen.path, params: query });
    const markup = draw(screen.Page, client);
    wanted = wantedKeys(client).filter((key) => !asked.has(JSON.stringify(key)));
    if (wanted.length > 0) continue;

    const description = screen.describe(answersIn(client));
    return description && { ...description, page: screen.path, markup, answers };
  }
  return undefined;
}
