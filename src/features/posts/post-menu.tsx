import type { ReactElement } from 'react';
import { api } from '@app/lib/api';
import { errorMessage } from '@app/lib/api-error';
import { useSession } from '@app/lib/auth';
import { goBack, navigate } from '@app/lib/navigation';
import { confirm, toast } from '@app/platform/feedback';
import { ActionSheet } from '@app/ui/action-sheet';
import type { Post } from '@contract/posts';
import { dropFromFeeds } from './feed-queries';

async function deletePost(id: string): Promise<void> {
  const question = { content: '删除这条动态和它的全部评论？', confirmText: '删除', danger: true };
  if (!(await confirm(question))) return;
  try {
    await api(
      'DELETE /api/consumer-uc/PcCampusApp/DeleteMyCampusDynamic',
      { query: { id } },
      { hint: true },
    );
  } catch (error) {
    return toast(errorMessage(error));
  }
  dropFromFeeds((post) => post.id === id);
  await goBack();
}

export function PostMenu({
  post: { id, author },
  onClose,
}: {
  post: Post;
  onClose: () => void;
}): ReactElement {
  const isMine = useSession().userId === author.id;
  const action = isMine
    ? { text: '删除', onPress: () => deletePost(id) }
    : { text: '举报', onPress: () => navigate('report', { id }) };
  return <ActionSheet title="这条动态" actions={[action]} onClose={onClose} />;
}
