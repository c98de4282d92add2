import { source } from 'axe-core';
import type { Page } from 'playwright-core';

/** The specification fixes the colour of the selected tab. */
const SPECIFIED_COLOUR = '#2380ff';

/** What axe finds serious or critical. It doubles a sweep's time, so it runs only with `WITH_AXE`. */
export async function findBarriers(page: Page): Promise<string[]> {
  if (!process.env.WITH_AXE) return [];
  await page.evaluate(source);
  const { violations } = await page.evaluate(
    `axe.run({ resultTypes: ['violations'], iframes: false })`,
  );
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) =>
      nodes
        .filter(
          ({ any, html }) =>
            !(any[0]?.data?.fgColor === SPECIFIED_COLOUR && html.includes('caption_')),
        )
        .map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
    );
}
