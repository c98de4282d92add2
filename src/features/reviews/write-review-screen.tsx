import { type ReactElement, useState } from 'react';
import { uploadImage } from '@app/features/profile/upload-image';
import { usePhotoPicking } from '@app/features/profile/use-photo-picking';
import { errorMessage } from '@app/lib/api-error';
import { useDraft } from '@app/lib/draft';
import { goBack } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { confirm, toast } from '@app/platform/feedback';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { ButtonRow } from '@app/ui/inline';
import { AddPhotoTile } from '@app/ui/photo-tiles';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { TextBox } from '@app/ui/text-box';
import { Heading, Hint } from '@app/ui/words';
import type { Call } from '@contract/index';
import type { MAX_REVIEW_PHOTOS, MyReview, REVIEW_LENGTH, ReviewForm } from '@contract/reviews';
import { REVIEWS } from './review-list';
import { PublicPhotos } from '@app/features/evidence/public-photos';
import { StarPicker } from './stars';

const MAX_LENGTH: typeof REVIEW_LENGTH = 500;
const MAX_PHOTOS: typeof MAX_REVIEW_PHOTOS = 6;
const VERDICTS = ['点星星打分', '很不满意', '不太满意', '一般', '满意', '非常满意'];

const MINE = 'GET /api/consumer-msc/Evaluation/GetMine';
const SHOWING_REVIEWS: Call[] = [MINE, REVIEWS, 'GET /api/consumer-msc/Evaluation/AverageCcore'];

type Words = Pick<ReviewForm, 'rating' | 'text'>;

function Form({
  productId,
  mine: { productTitle, review },
}: {
  productId: string;
  mine: MyReview;
}): ReactElement {
  const [draft, keepDraft] = useDraft<Words>(`review:${productId}`);
  const [imageIds, setImageIds] = useState(review?.imageIds ?? []);
  const [error, setError] = useState<string>();
  const { rating, text } = draft ?? review ?? { rating: 0, text: '' };
  const photos = usePhotoPicking(uploadImage, (id) => setImageIds((earlier) => [...earlier, id]));

  function change(changes: Partial<Words>): void {
    setError(undefined);
    keepDraft({ rating, text, ...changes });
  }

  function finish(message: string): Promise<void> {
    keepDraft(null);
    toast(message);
    return goBack();
  }

  const save = useApiMutation('POST /api/consumer-msc/Evaluation/insert', {
    invalidates: SHOWING_REVIEWS,
    toastError: false,
    onError: (failure) => setError(errorMessage(failure)),
    onSuccess: ({ sharing, rejection }) =>
      sharing === 'rejected'
        ? setError(`未能公开：${rejection}`)
        : finish(sharing === 'public' ? '感谢你的评价' : '已提交，审核通过后公开'),
  });
  const remove = useApiMutation('DELETE /api/consumer-msc/Evaluation/delete', {
    invalidates: SHOWING_REVIEWS,
    onSuccess: () => finish('已删除'),
  });

  function submit(): void {
    if (rating === 0) setError('请先点星星打分');
    else if (!text.trim()) setError('请写几句你的感受');
    else save.mutate({ body: { productId, rating, text, imageIds } });
  }

  async function askToRemove(): Promise<void> {
    if (await confirm({ content: '删除你的评价？', confirmText: '删除', danger: true })) {
      remove.mutate({ query: { productId } });
    }
  }

  return (
    <>
      <Stack inset>
        <Card>
          <Heading>{productTitle}</Heading>
          <StarPicker rating={rating} onChange={(stars) => change({ rating: stars })} />
          <Hint centred>{VERDICTS[rating]}</Hint>
        </Card>
        <Card>
          <TextBox
            label="评价内容"
            placeholder="讲得怎么样？对你备考有什么帮助？"
            maxLength={MAX_LENGTH}
            value={text}
            error={error}
            onChange={(typed) => change({ text: typed })}
          />
          <PublicPhotos
            imageIds={imageIds}
            onRemove={(id) => setImageIds(imageIds.filter((one) => one !== id))}
          >
            {imageIds.length < MAX_PHOTOS && (
              <AddPhotoTile
                isBusy={photos.isBusy}
                onPress={() => photos.pick(MAX_PHOTOS - imageIds.length)}
              />
            )}
          </PublicPhotos>
        </Card>
      </Stack>
      <BottomBar>
        <ButtonRow>
          {review && (
            <Button
              block
              size="large"
              variant="outline"
              loading={remove.isPending}
              onPress={() => void askToRemove()}
            >
              删除评价
            </Button>
          )}
          <Button
            block
            size="large"
            disabled={photos.isBusy}
            loading={save.isPending}
            onPress={submit}
          >
            发表
          </Button>
        </ButtonRow>
      </BottomBar>
    </>
  );
}

export function WriteReviewScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(MINE, { query: { productId: id } })} noun="课程" icon="course">
      {(mine) =>
        mine.mayReview || mine.review ? (
          <Form productId={id} mine={mine} />
        ) : (
          <EmptyState
            icon="lock"
            title="加入之后才能评价"
            action={{ text: '返回', onPress: () => void goBack() }}
          />
        )
      }
    </RecordView>
  );
}
