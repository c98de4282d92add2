import type { ReactElement } from 'react';
import { Pressable, Text, View } from '@app/platform/elements';
import { classNames } from '@app/ui/class-names';
import { Icon } from '@app/ui/icon';
import type { Option } from '@app/ui/option';
import type { ProductSort } from '@contract/products';
import styles from './sort-bar.module.scss';

const SORTS: Option<ProductSort>[] = [
  { value: 'default', label: '综合' },
  { value: 'newest', label: '最新' },
  { value: 'popular', label: '最热' },
];

interface SortBarProps {
  sort: ProductSort;
  refinementCount: number;
  onSort: (sort: ProductSort) => void;
  onFilter: () => void;
}

export function SortBar({ sort, refinementCount, onSort, onFilter }: SortBarProps): ReactElement {
  const isByPrice = sort === 'cheapest' || sort === 'dearest';
  const look = (isOn: boolean): string => classNames(styles.control, isOn && styles.on);
  return (
    <View className={styles.bar}>
      <View role="group" label="排序" className={styles.sorts}>
        {SORTS.map(({ value, label }) => (
          <Pressable
            key={value}
            selected={sort === value}
            className={look(sort === value)}
            onPress={() => onSort(value)}
          >
            {label}
          </Pressable>
        ))}
        <Pressable
          label={sort === 'dearest' ? '价格从高到低' : '价格从低到高'}
          selected={isByPrice}
          className={look(isByPrice)}
          onPress={() => onSort(sort === 'cheapest' ? 'dearest' : 'cheapest')}
        >
          <Text>价格</Text>
          {isByPrice && (
            <Icon name={sort === 'dearest' ? 'chevron-down' : 'chevron-up'} size={14} />
          )}
        </Pressable>
      </View>
      <Pressable className={look(refinementCount > 0)} onPress={onFilter}>
        <Icon name="filter" size={16} className={styles.icon} />
        <Text>{refinementCount > 0 ? `筛选 ${refinementCount}` : '筛选'}</Text>
      </Pressable>
    </View>
  );
}
