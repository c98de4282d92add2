import type { ReactElement } from 'react';
import { ProductRow } from '@app/features/decoration/sections/product-row';
import { View } from '@app/platform/elements';
import type { ProductCard } from '@contract/products';
import styles from './search-screen.module.scss';

interface SuggestedProductsProps {
  title: string;
  products: ProductCard[] | undefined;
}

/** An extra at the end of the page, so it keeps quiet while it loads or if it fails. */
export function SuggestedProducts({
  title,
  products,
}: SuggestedProductsProps): ReactElement | null {
  if (!products?.length) return null;
  return (
    <View className={styles.section}>
      <ProductRow title={title} products={products} />
    </View>
  );
}
