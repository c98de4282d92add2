import { type ReactElement, useState } from 'react';
import { useFieldOptions } from '@app/features/dictionaries/dictionary-queries';
import { useApiQuery } from '@app/lib/queries';
import { Text, View } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Chips } from '@app/ui/chips';
import type { Option } from '@app/ui/option';
import { Sheet } from '@app/ui/sheet';
import type { CourseFilter } from '@contract/courses';
import type { PriceFilter } from '@contract/products';
import styles from './filter-sheet.module.scss';

export type Refinements = Pick<CourseFilter, 'price' | 'classType' | 'tagId'>;

export function countRefinements(refinements: Refinements): number {
  return Object.values(refinements).filter(Boolean).length;
}

const PRICES: Option<PriceFilter>[] = [
  { value: 'free', label: '免费' },
  { value: 'paid', label: '付费' },
];

interface FilterSheetProps {
  /** Only the tags that this subject's courses carry are offered. */
  subjectId: string | undefined;
  applied: Refinements;
  onApply: (refinements: Refinements) => void;
  onClose: () => void;
}

export function FilterSheet({
  subjectId,
  applied,
  onApply,
  onClose,
}: FilterSheetProps): ReactElement {
  const [draft, setDraft] = useState(applied);
  const classTypes = useFieldOptions('ClassType');
  const { data: tags = [] } = useApiQuery('GET /api/ProductCenter/Tag/GetListAsync', {
    query: { type: 'course', subjectId },
  });

  function apply(): void {
    onApply(draft);
    onClose();
  }

  const footer = (
    <View className={styles.actions}>
      <Button variant="secondary" block onPress={() => setDraft({})}>
        重置
      </Button>
      <Button block onPress={apply}>
        确定
      </Button>
    </View>
  );
  return (
    <Sheet open title="筛选" footer={footer} onClose={onClose}>
      <FilterGroup
        label="价格"
        options={PRICES}
        value={draft.price}
        onChange={(price) => setDraft({ ...draft, price })}
      />
      <FilterGroup
        label="班型"
        options={classTypes}
        value={draft.classType}
        onChange={(classType) => setDraft({ ...draft, classType })}
      />
      <FilterGroup
        label="标签"
        options={tags.map(({ id, name }) => ({ value: id, label: name }))}
        value={draft.tagId}
        onChange={(tagId) => setDraft({ ...draft, tagId })}
      />
    </Sheet>
  );
}

interface FilterGroupProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

function FilterGroup<Value>({ options, ...chips }: FilterGroupProps<Value>): ReactElement | null {
  if (options.length === 0) return null;
  return (
    <View className={styles.group}>
      <Text heading={3} className={styles.label}>
        {chips.label}
      </Text>
      <Chips wrap options={[{ value: undefined, label: '不限' }, ...options]} {...chips} />
    </View>
  );
}
