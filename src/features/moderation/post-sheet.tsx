import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { usePostDraft } from '@app/lib/draft';
import { invalidateCalls } from '@app/lib/query-client';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Sheet } from '@app/ui/sheet';
import { TextBox } from '@app/ui/text-box';
import { Hint } from '@app/ui/words';
import type { Call } from '@contract/index';
import type { Sharing } from '@contract/shared-text';

export interface PostSheetProps {
  title: string;
  placeholder: string;
  /** Names the draft that is kept on the device. */
  name: string;
  maxLength: number;
  /** The calls that show what is posted. */
  invalidates: Call[];
  send: (draft: { text: string; requestKey: string }) => Promise<Sharing>;
  onClose: () => void;
  children?: ReactNode;
}

/** Writes a text that goes through moderation. */
export function PostSheet({
  title,
  placeholder,
  name,
  maxLength,
  invalidates,
  send,
  onClose,
  children,
}: PostSheetProps): ReactElement {
  const [draft, setText] = usePostDraft(name);
  const post = useMutation({
    mutationFn: send,
    async onSuccess({ sharing }) {
      setText('');
      toast(sharing === 'public' ? '已发布' : '已提交，审核通过后公开');
      onClose();
      await invalidateCalls(...invalidates);
    },
  });
  const footer = (
    <Button
      block
      size="large"
      disabled={!draft.text.trim()}
      loading={post.isPending}
      onPress={() => post.mutate(draft)}
    >
      发布
    </Button>
  );
  return (
    <Sheet open title={title} footer={footer} onClose={onClose}>
      {children}
      <TextBox
        label={title}
        placeholder={placeholder}
        maxLength={maxLength}
        value={draft.text}
        error={post.error ? errorMessage(post.error) : undefined}
        onChange={setText}
      />
      <Hint>发布后所有人都能看到，请不要写手机号等个人信息。</Hint>
    </Sheet>
  );
}
