import { type ReactElement, useState } from 'react';
import { uploadPrivateImage, uploadPublicPhoto } from '@app/features/profile/upload-image';
import { usePhotoPicking } from '@app/features/profile/use-photo-picking';
import { useSession } from '@app/lib/auth';
import { useDraft } from '@app/lib/draft';
import { usePagedQuery } from '@app/lib/queries';
import { TextInput, View } from '@app/platform/elements';
import { ActionSheet } from '@app/ui/action-sheet';
import { Button } from '@app/ui/button';
import { Cell } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { IconButton } from '@app/ui/icon-button';
import { PagedList } from '@app/ui/paged-list';
import { Sheet } from '@app/ui/sheet';
import type { ChatKind, MESSAGE_LENGTH } from '@contract/chat';
import type { ProductCard } from '@contract/products';
import styles from './chat.module.scss';
import type { Outbox } from './outbox';

const MAX_LENGTH: typeof MESSAGE_LENGTH = 500;
const PHOTOS_AT_ONCE = 3;

function CourseSheet({
  onChoose,
  onClose,
}: {
  onChoose: (course: ProductCard) => void;
  onClose: () => void;
}): ReactElement {
  return (
    <Sheet open title="发送课程" onClose={onClose}>
      <PagedList
        query={usePagedQuery('GET /api/consumer-pc/Curriculum/list')}
        keyOf={({ id }) => id}
        renderItem={(course) => <Cell title={course.title} onPress={() => onChoose(course)} />}
        empty={<EmptyState compact icon="course" title="学校还没有上架课程" />}
      />
    </Sheet>
  );
}

interface ComposerProps {
  kind: ChatKind;
  conversationId: string;
  outbox: Outbox;
}

export function Composer({ kind, conversationId, outbox }: ComposerProps): ReactElement {
  const [text, setText] = useDraft<string>(`chat:${conversationId}`);
  const [sheet, setSheet] = useState<'kinds' | 'courses'>();
  const { isLoggedIn } = useSession();
  // Moderation has to fetch a picture. One that is sent to the school alone stays private.
  const photos = usePhotoPicking(
    kind === 'support' ? uploadPrivateImage : uploadPublicPhoto,
    ({ id, url }) => outbox.add({ imageId: id, imageUrl: url }),
  );
  const close = (): void => setSheet(undefined);

  function sendText(): void {
    if (!text?.trim()) return;
    outbox.add({ text: text.trim() });
    setText(null);
  }

  function sendCourse({ id, title, coverId, priceFen }: ProductCard): void {
    outbox.add({ product: { id, title, coverId, priceFen } });
    close();
  }

  const attachments = [
    isLoggedIn && { text: '图片', onPress: () => photos.pick(PHOTOS_AT_ONCE) },
    { text: '课程', onPress: () => setSheet('courses') },
  ];
  return (
    <>
      <View className={styles.composer}>
        <IconButton icon="plus" label="发送图片或课程" onPress={() => setSheet('kinds')} />
        <TextInput
          label="消息"
          placeholder="输入消息"
          maxLength={MAX_LENGTH}
          className={styles.input}
          value={text ?? ''}
          onChange={(typed) => setText(typed || null)}
          onConfirm={sendText}
        />
        <Button disabled={!text?.trim()} loading={photos.isBusy} onPress={sendText}>
          发送
        </Button>
      </View>
      {sheet === 'kinds' && <ActionSheet title="发送" actions={attachments} onClose={close} />}
      {sheet === 'courses' && <CourseSheet onChoose={sendCourse} onClose={close} />}
    </>
  );
}
