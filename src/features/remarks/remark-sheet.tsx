import { type ReactElement, useState } from 'react';
import { useDraft } from '@app/lib/draft';
import { useApiMutation } from '@app/lib/queries';
import { randomString } from '@app/lib/random';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Sheet } from '@app/ui/sheet';
import { Stack } from '@app/ui/stack';
import { TextBox } from '@app/ui/text-box';
import type { REMARK_LENGTH, Thread } from '@contract/remarks';

export const REMARKS = 'GET /api/consumer-uc/ExamineeComment/GetPageList';

const MAX_LENGTH: typeof REMARK_LENGTH = 300;

export function RemarkSheet({
  thread,
  onClose,
}: {
  thread: Thread;
  onClose: () => void;
}): ReactElement {
  const [draft, keep] = useDraft<string>(`remark:${thread.parentId ?? thread.objectId}`);
  const [requestKey] = useState(() => randomString(24));
  const text = draft ?? '';
  const title = thread.parentId ? '回复' : '写评论';
  const send = useApiMutation('POST /api/consumer-uc/ExamineeComment/Create', {
    invalidates: [REMARKS],
    onSuccess({ sharing }) {
      keep(null);
      if (sharing === 'waiting') toast('审核通过后，其他人就能看到');
      onClose();
    },
  });
  const footer = (
    <Button
      block
      size="large"
      disabled={!text.trim()}
      loading={send.isPending}
      onPress={() => send.mutate({ body: { ...thread, text, requestKey } })}
    >
      发布
    </Button>
  );
  return (
    <Sheet open title={title} footer={footer} onClose={onClose}>
      <Stack inset>
        <TextBox label="评论内容" maxLength={MAX_LENGTH} value={text} onChange={keep} />
      </Stack>
    </Sheet>
  );
}
