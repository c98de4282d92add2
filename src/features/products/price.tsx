import type { ReactElement } from 'react';
import { formatPrice } from '@app/lib/format';
import { stored } from '@app/lib/stored-state';
import { Text } from '@app/platform/elements';
import { classNames } from '@app/ui/class-names';
import type { ProductCard } from '@contract/products';
import styles from './price.module.scss';

interface PriceProps {
  product: Pick<ProductCard, 'priceFen' | 'originalPriceFen' | 'hasPassword'>;
  large?: boolean;
}

/** 免费, yuan or coins, as the school shows prices. */
export function Price({ product, large }: PriceProps): ReactElement {
  const { priceFen, originalPriceFen, hasPassword } = product;
  const platformType = stored.platformType.use();
  const size = large ? styles.large : styles.regular;

  if (priceFen === 0 && hasPassword) {
    return <Text className={classNames(size, styles.password)}>凭密码学习</Text>;
  }
  return (
    <Text className={styles.price}>
      <Text className={classNames(size, priceFen === 0 ? styles.free : styles.paid)}>
        {formatPrice(priceFen, platformType)}
      </Text>
      {originalPriceFen !== null && (
        <Text className={styles.original}>{formatPrice(originalPriceFen, platformType)}</Text>
      )}
    </Text>
  );
}
