import type { ReactElement } from 'react';
import { ProductCard } from '@app/features/products/product-card';
import { openJump } from '@app/lib/links';
import { View } from '@app/platform/elements';
import { Section } from '@app/ui/section';
import type { SectionOf } from '@contract/decoration';
import styles from './product-row.module.scss';

type Row = SectionOf<'product-row'>;
type ProductRowProps = Pick<Row, 'title' | 'products'> & Partial<Row>;

export function ProductRow({
  title,
  subtitle,
  layout,
  products,
  more,
}: ProductRowProps): ReactElement {
  const isGrid = layout === 'grid';
  return (
    <Section
      title={title}
      subtitle={subtitle}
      onMore={more ? () => void openJump(more) : undefined}
    >
      <View className={styles.cards}>
        {products.map((product) => (
          <View key={product.id} className={isGrid ? styles.half : styles.whole}>
            <ProductCard product={product} form={isGrid ? 'grid' : 'row'} />
          </View>
        ))}
      </View>
    </Section>
  );
}
