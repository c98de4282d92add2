import { queryClient } from '@app/lib/query-client';
import { toast } from '@app/platform/feedback';

/**
 * Any page may show this course's card, so every answer is marked as outdated. Only those on
 * screen are fetched now.
 */
export async function showAccessGained(): Promise<void> {
  await queryClient.invalidateQueries();
  toast('已加入课程');
}
