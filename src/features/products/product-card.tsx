import type { ReactElement } from 'react';
import { formatCount } from '@app/lib/format';
import { openJump } from '@app/lib/links';
import { Text, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import { classNames } from '@app/ui/class-names';
import { Picture } from '@app/ui/picture';
import { ProgressBar } from '@app/ui/progress-bar';
import type { ProductCard as Product } from '@contract/products';
import { Price } from './price';
import styles from './product-card.module.scss';

const COVER_WIDTHS = { row: 160, grid: 220 };

const OWNED: Partial<Record<Product['type'], string>> = {
  membership: '已开通',
  'gift-pack': '已领到',
  camp: '已报名',
  column: '已订阅',
  lesson: '已订阅',
  service: '已开通',
  article: '可阅读',
  collection: '可阅读',
};

interface ProductCardProps {
  product: Product;
  /** A row fills a list's width. A grid card fills its cell, with the cover on top. */
  form?: 'row' | 'grid';
  className?: string;
}

/** Opens the product's own page. */
export function ProductCard({ product, form = 'row', className }: ProductCardProps): ReactElement {
  const open = (): void => void openJump({ objectType: product.objectType, objectId: product.id });
  return (
    <Card flush onPress={open} className={className}>
      <View className={classNames(styles.layout, styles[form])}>
        <Picture fileId={product.coverId} width={COVER_WIDTHS[form]} className={styles.cover} />
        <View className={styles.body}>
          <View className={styles.title}>{product.title}</View>
          <View className={styles.facts}>
            {[product.extent, product.byline].filter(Boolean).join(' · ')}
          </View>
          <View className={styles.footer}>
            {product.isOwned ? <Progress product={product} /> : <Offer product={product} />}
          </View>
        </View>
      </View>
    </Card>
  );
}

function Offer({ product }: { product: Product }): ReactElement {
  return (
    <>
      <Price product={product} />
      {product.learnerCount > 0 && (
        <Text className={styles.learners}>{formatCount(product.learnerCount)}人学习</Text>
      )}
    </>
  );
}

function Progress({ product: { type, progressPercent } }: { product: Product }): ReactElement {
  if (!progressPercent) return <Text className={styles.owned}>{OWNED[type] ?? '已加入'}</Text>;
  return (
    <>
      <ProgressBar percent={progressPercent} label="学习进度" className={styles.bar} />
      <Text className={styles.owned}>已学 {progressPercent}%</Text>
    </>
  );
}
