import { type ReactElement, useState } from 'react';
import { api } from '@app/lib/api';
import { errorMessage } from '@app/lib/api-error';
import { requireLogin } from '@app/lib/auth';
import { usePagedQuery } from '@app/lib/queries';
import { queryClient } from '@app/lib/query-client';
import { confirm, toast } from '@app/platform/feedback';
import { Avatar } from '@app/ui/avatar';
import { Button } from '@app/ui/button';
import { Cell } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { Sheet } from '@app/ui/sheet';
import type { Person } from '@contract/relations';

/** Asks first, when blocking. Says whether it was done. */
export async function setBlocked({ id, name }: Person, isBlocked: boolean): Promise<boolean> {
  const content = '你们将看不到彼此的动态和评论，也不能互相关注或私信。';
  const question = { title: `拉黑${name}？`, content, confirmText: '拉黑', danger: true };
  if (!(await requireLogin()) || (isBlocked && !(await confirm(question)))) return false;
  try {
    await api(
      'PUT /api/consumer-uc/PcCampusApp/BlockPerson',
      { body: { id, isBlocked } },
      { hint: true },
    );
  } catch (error) {
    toast(errorMessage(error));
    return false;
  }
  toast(isBlocked ? '已拉黑' : '已解除拉黑');
  // A block changes feeds, comments, profiles and chats alike.
  void queryClient.invalidateQueries();
  return true;
}

function BlockedList(): ReactElement {
  return (
    <PagedList
      query={usePagedQuery('GET /api/consumer-uc/PcCampusApp/MyBlockedPageList')}
      keyOf={({ id }) => id}
      renderItem={(person) => (
        <MediaRow
          flush
          leading={<Avatar name={person.name} fileId={person.avatarId} sex={person.sex} />}
          title={person.name}
          trailing={
            <Button size="small" variant="outline" onPress={() => void setBlocked(person, false)}>
              解除
            </Button>
          }
        />
      )}
      empty={<EmptyState compact icon="users" title="没有拉黑任何人" />}
    />
  );
}

export function BlockedCell(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Cell title="黑名单" onPress={() => setOpen(true)} />
      {isOpen && (
        <Sheet open title="黑名单" onClose={() => setOpen(false)}>
          <BlockedList />
        </Sheet>
      )}
    </>
  );
}
