import { type ReactElement, useEffect } from 'react';
import { FavouriteButton } from '@app/features/favourites/favourite-button';
import { useEntry } from '@app/features/offerings/use-entry';
import { ProductCard } from '@app/features/products/product-card';
import page from '@app/features/products/product-page.module.scss';
import { PurchaseActions } from '@app/features/purchase/purchase-actions';
import { PurchaseOffers } from '@app/features/purchase/purchase-offers';
import { Remarks } from '@app/features/remarks/remarks';
import { BarShareButton } from '@app/features/sharing/bar-share-button';
import { api } from '@app/lib/api';
import { formatCount, formatPrice } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { useToggle } from '@app/lib/use-toggle';
import { RichText } from '@app/platform/elements/rich-text';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Spread } from '@app/ui/inline';
import { NoticeBar } from '@app/ui/notice-bar';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { ToggleButton } from '@app/ui/toggle-button';
import { Heading, Hint } from '@app/ui/words';
import type { Article } from '@contract/articles';

const ARTICLE = 'GET /api/consumer-pc/Article/GetArticle';

function LikeButton({ article: { id, isLiked, likeCount } }: { article: Article }): ReactElement {
  const like = useApiMutation('POST /api/consumer-pc/Article/Like', {
    invalidates: [ARTICLE],
    toastError: false,
    hint: false,
  });
  const { isOn, change, flip } = useToggle(isLiked, (isWanted) =>
    like.mutateAsync({ body: { id, isLiked: isWanted } }),
  );
  return (
    <ToggleButton
      icon="heart"
      isOn={isOn}
      onPress={flip}
    >{`赞 ${formatCount(likeCount + change)}`}</ToggleButton>
  );
}

function Reader({ article }: { article: Article }): ReactElement {
  const {
    id,
    title,
    coverId,
    intro,
    body,
    viewCount,
    priceFen,
    hasPassword,
    closedReason,
    collections,
  } = article;
  const entry = useEntry(article, {});
  const isLocked = body === null;
  const isForSale = isLocked && priceFen > 0 && !closedReason;
  const askForPassword = hasPassword
    ? { text: '输入密码', onPress: entry.askForPassword }
    : undefined;
  useShareCard({ title });
  useEffect(() => {
    api('PUT /api/consumer-uc/ExamineeDetail/UpdateNumberOfViews', { body: { id } }).catch(
      () => undefined,
    );
  }, [id]);

  return (
    <>
      <Stack inset>
        <Card>
          <Heading>{title}</Heading>
          {viewCount > 0 && <Hint>{`${formatCount(viewCount)} 人读过`}</Hint>}
          <RichText html={intro + (body ?? '')} />
          {isLocked && (
            <NoticeBar icon="lock" action={askForPassword}>
              {isForSale
                ? `试读结束，${formatPrice(priceFen)} 读全文`
                : (closedReason ?? '试读结束，凭密码读全文')}
            </NoticeBar>
          )}
          <Spread>
            <LikeButton article={article} />
            <FavouriteButton productId={id} />
          </Spread>
        </Card>
        {isForSale && <PurchaseOffers productId={id} className="" />}
        {collections.length > 0 && (
          <Section title="收录在">
            <Stack>
              {collections.map((collection) => (
                <ProductCard key={collection.id} product={collection} />
              ))}
            </Stack>
          </Section>
        )}
        <Remarks objectId={id} />
      </Stack>
      <BottomBar>
        <BarShareButton title={title} coverId={coverId} />
        {isForSale ? (
          <PurchaseActions product={article} />
        ) : (
          <Button
            block
            size="large"
            variant="secondary"
            className={page.action}
            onPress={() => void navigate('candidates')}
          >
            更多考生服务
          </Button>
        )}
      </BottomBar>
      {entry.overlay}
    </>
  );
}

export function ArticleScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(ARTICLE, { query: { id } })} noun="图文" icon="article">
      {(article) => <Reader article={article} />}
    </RecordView>
  );
}
