import { type ReactElement, useState } from 'react';
import { PublicPhotos } from '@app/features/evidence/public-photos';
import { uploadImage } from '@app/features/profile/upload-image';
import { usePhotoPicking } from '@app/features/profile/use-photo-picking';
import { errorMessage } from '@app/lib/api-error';
import { newRequestKey, useDraft } from '@app/lib/draft';
import { redirect } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { Card } from '@app/ui/card';
import { Chips } from '@app/ui/chips';
import { AddPhotoTile } from '@app/ui/photo-tiles';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { TextBox } from '@app/ui/text-box';
import { Hint } from '@app/ui/words';
import type { NewPost, POST_LIMITS } from '@contract/posts';
import { FEEDS } from './feed-queries';
import { type Place, PlaceCells } from './place-cells';

const MAX_LENGTH: typeof POST_LIMITS.length = 2000;
const MAX_PHOTOS: typeof POST_LIMITS.photos = 9;

const KINDS = [
  { value: false, label: '发动态' },
  { value: true, label: '提问题' },
];

const BLANK: NewPost = { requestKey: '', isQuestion: false, text: '', photoIds: [] };

export function PublishScreen(given: Place): ReactElement {
  const [kept, keep] = useDraft<NewPost>('post');
  // The page that led here decides the place, and a kept draft decides only when it does not.
  const [place, setPlace] = useState<Place>(() =>
    given.circleId || given.topicId ? given : { circleId: kept?.circleId, topicId: kept?.topicId },
  );
  const draft = { ...(kept ?? BLANK), circleId: place.circleId, topicId: place.topicId };

  function edit(change: (draft: NewPost) => Partial<NewPost>): void {
    keep((latest) => ({
      ...BLANK,
      ...latest,
      ...place,
      ...change(latest ?? BLANK),
      requestKey: newRequestKey(),
    }));
  }

  function move(change: Place): void {
    setPlace({ ...place, ...change });
    edit(() => change);
  }

  const photos = usePhotoPicking(uploadImage, (id) =>
    edit(({ photoIds }) => ({ photoIds: [...photoIds, id] })),
  );
  const room = MAX_PHOTOS - draft.photoIds.length;
  const publish = useApiMutation('POST /api/consumer-uc/PcCampusApp/SendCampusDynamic', {
    invalidates: Object.values(FEEDS),
    toastError: false,
    async onSuccess({ id, sharing }) {
      keep(null);
      toast(sharing === 'public' ? '已发布' : '已提交，审核通过后公开');
      await redirect('post', { id });
    },
  });
  const isEmpty = !draft.text.trim() && draft.photoIds.length === 0;

  return (
    <>
      <Stack inset>
        <Card>
          <Stack>
            <Chips
              wrap
              label="类型"
              options={KINDS}
              value={draft.isQuestion}
              onChange={(isQuestion) => edit(() => ({ isQuestion }))}
            />
            <TextBox
              tall
              label="内容"
              placeholder={draft.isQuestion ? '把问题说具体，更容易得到回答' : '记下今天的收获'}
              maxLength={MAX_LENGTH}
              value={draft.text}
              error={publish.error ? errorMessage(publish.error) : undefined}
              onChange={(text) => edit(() => ({ text }))}
            />
            <PublicPhotos
              imageIds={draft.photoIds}
              onRemove={(removedId) =>
                edit(({ photoIds }) => ({ photoIds: photoIds.filter((id) => id !== removedId) }))
              }
            >
              {room > 0 && (
                <AddPhotoTile isBusy={photos.isBusy} onPress={() => photos.pick(room)} />
              )}
            </PublicPhotos>
          </Stack>
        </Card>
        <PlaceCells place={place} onChange={move} />
        <Hint>草稿会留在这台设备上。发布后所有人都能看到，照片里的位置信息会被去除。</Hint>
      </Stack>
      <SubmitBar
        disabled={isEmpty || photos.isBusy}
        loading={publish.isPending}
        onPress={() => publish.mutate({ body: draft })}
      >
        发布
      </SubmitBar>
    </>
  );
}
