import type { ReactElement, ReactNode } from 'react';
import { ProductCard } from '@app/features/products/product-card';
import { View } from '@app/platform/elements';
import { Spread } from '@app/ui/inline';
import { Hint } from '@app/ui/words';
import type { ProductCard as Product } from '@contract/products';
import styles from './offer-row.module.scss';

interface OfferRowProps {
  product: Product;
  remark?: string;
  /** A button. */
  children: ReactNode;
}

/** A product with something to do about it. */
export function OfferRow({ product, remark, children }: OfferRowProps): ReactElement {
  return (
    <View className={styles.offer}>
      <ProductCard product={product} />
      <View className={styles.foot}>
        <Spread>
          <Hint>{remark}</Hint>
          {children}
        </Spread>
      </View>
    </View>
  );
}
