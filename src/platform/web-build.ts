import { BASE_PATH } from '@app/lib/constants';
import type { PageFiles } from '@contract/first-screen';

interface TaroConfig {
  preloadRule?: Partial<Record<string, { packages: string[] }>>;
}

const fetched = new Set<string>();

/** True once the server has stopped serving the build that this tab runs. */
export async function isOutdated(): Promise<boolean> {
  const entry = document.querySelector<HTMLScriptElement>('script[src*="/js/app."]');
  if (!entry) return false;
  const answer = await fetch(entry.src, { method: 'HEAD', cache: 'no-store' }).catch(
    () => undefined,
  );
  return answer?.status === 404;
}

/** Fills the browser's cache by the rule that a mini-program follows, a file at each idle moment. */
export async function preloadFor(page: string, untilIdle: () => Promise<void>): Promise<void> {
  const { preloadRule } = (window as { __taroAppConfig?: TaroConfig }).__taroAppConfig ?? {};
  const packages = preloadRule?.[page.slice(1)]?.packages;
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!packages || connection?.saveData) return;

  await untilIdle();
  const { pages } = (await (await fetch(`${BASE_PATH}/pages.json`)).json()) as PageFiles;
  for (const [path, files] of Object.entries(pages)) {
    if (!packages.some((root) => path.startsWith(`/${root}/`))) continue;
    for (const file of files) {
      if (fetched.has(file)) continue;
      fetched.add(file);
      await untilIdle();
      await (await fetch(`${BASE_PATH}/${file}`)).arrayBuffer();
    }
  }
}
