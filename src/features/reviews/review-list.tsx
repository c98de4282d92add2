import type { ReactElement } from 'react';
import { usePagedQuery } from '@app/lib/queries';
import { Text, View } from '@app/platform/elements';
import { Avatar } from '@app/ui/avatar';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { ProgressBar } from '@app/ui/progress-bar';
import { Remark } from '@app/ui/remark';
import { Stack } from '@app/ui/stack';
import { Hint } from '@app/ui/words';
import type { ProductReview, ReviewScope } from '@contract/reviews';
import { PublicPhotos } from '@app/features/evidence/public-photos';
import { useRatings } from './reviews-cell';
import styles from './reviews.module.scss';
import { Stars } from './stars';

export const REVIEWS = 'GET /api/consumer-msc/Evaluation/pagelist';

export function ReviewCard(props: { review: ProductReview; namesProduct: boolean }): ReactElement {
  const { author, rating, text, imageIds, reply, updatedAt, productTitle } = props.review;
  return (
    <Remark
      title={author.name}
      avatar={<Avatar name={author.name} fileId={author.avatarId} sex={author.sex} size={32} />}
      tag={<Stars rating={rating} />}
      text={text}
      time={updatedAt}
      reply={reply ? { from: '学校回复', text: reply } : null}
      action={props.namesProduct && <Text>{productTitle}</Text>}
    >
      {imageIds.length > 0 && <PublicPhotos imageIds={imageIds} />}
    </Remark>
  );
}

function RatingSummary({ scope }: { scope: ReviewScope }): ReactElement | null {
  const ratings = useRatings(scope).data;
  if (!ratings?.average) return null;
  const { average, count, countsByStars } = ratings;
  const levels = countsByStars.map((share, index) => ({ stars: index + 1, share })).reverse();
  return (
    <Card>
      <View className={styles.summary}>
        <View className={styles.overall}>
          <View className={styles.average}>{average.toFixed(1)}</View>
          <Stars rating={average} />
          <Hint>{`${count} 条评价`}</Hint>
        </View>
        <View className={styles.levels}>
          {levels.map(({ stars, share }) => (
            <View key={stars} className={styles.level}>
              <Text>{`${stars} 星`}</Text>
              <ProgressBar
                percent={(100 * share) / count}
                label={`${stars} 星`}
                className={styles.bar}
              />
            </View>
          ))}
        </View>
      </View>
    </Card>
  );
}

export function ReviewList({ scope }: { scope: ReviewScope }): ReactElement {
  return (
    <Stack inset>
      <RatingSummary scope={scope} />
      <PagedList
        query={usePagedQuery(REVIEWS, { query: scope })}
        keyOf={({ id }) => id}
        renderItem={(review) => <ReviewCard review={review} namesProduct={!scope.productId} />}
        empty={<EmptyState icon="star" title="还没有评价" description="只有学过的人才能评价" />}
      />
    </Stack>
  );
}
