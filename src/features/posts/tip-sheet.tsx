import { type ReactElement, useState } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Chips } from '@app/ui/chips';
import { NoticeBar } from '@app/ui/notice-bar';
import { Sheet } from '@app/ui/sheet';
import { Stack } from '@app/ui/stack';
import { Hint } from '@app/ui/words';
import type { Post } from '@contract/posts';
import { updatePost } from './feed-queries';

const AMOUNTS = [1, 2, 5, 10].map((coins) => ({ value: coins, label: `${coins} 学币` }));

export function TipSheet({ post, onClose }: { post: Post; onClose: () => void }): ReactElement {
  const [coins, setCoins] = useState(1);
  const tip = useApiMutation('POST /api/consumer-uc/PcCampusApp/ShareOrCoin', {
    toastError: false,
    onSuccess(fresh) {
      updatePost(fresh);
      toast('打赏成功');
      onClose();
    },
  });
  const footer = (
    <Button
      block
      size="large"
      loading={tip.isPending}
      onPress={() => tip.mutate({ body: { id: post.id, coins } })}
    >
      {`打赏 ${coins} 学币`}
    </Button>
  );
  return (
    <Sheet open title={`打赏${post.author.name}`} footer={footer} onClose={onClose}>
      <Stack>
        <Chips wrap label="数量" options={AMOUNTS} value={coins} onChange={setCoins} />
        <Hint>学币会从你的钱包转给作者，不能撤回。</Hint>
        {tip.error && <NoticeBar tone="error">{errorMessage(tip.error)}</NoticeBar>}
      </Stack>
    </Sheet>
  );
}
