import { queryClient, refetchVisible } from '@app/lib/query-client';

/**
 * Forgets the answers that hidden pages keep, and fetches those on screen again. The device's
 * storage stays: it holds the login, unsent progress and the learner's choices, and no copies.
 */
export async function clearCache(): Promise<void> {
  await queryClient.resetQueries({ type: 'inactive' });
  await refetchVisible();
}
