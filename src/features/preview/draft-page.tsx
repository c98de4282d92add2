import { type ReactElement, useEffect } from 'react';
import { FramedSection } from '@app/features/decoration/page-sections';
import { View } from '@app/platform/elements';
import { partId, revealPart } from '@app/platform/preview-frame';
import { EmptyState } from '@app/ui/empty-state';
import type { PageSection } from '@contract/decoration';
import type { PreviewOrder } from '@contract/designs';
import styles from './preview.module.scss';

interface DraftPageProps {
  sections: (PageSection | null)[];
  selected: PreviewOrder['selected'];
}

/** A page as learners would see it, but for the mark around the component being edited. */
export function DraftPage({ sections, selected }: DraftPageProps): ReactElement {
  useEffect(() => {
    if (selected) revealPart(selected.index);
  }, [sections, selected]);

  if (!selected && sections.every((section) => section === null)) {
    return <EmptyState title="这个页面还没有内容" />;
  }
  return (
    <View className={styles.parts}>
      {sections.map((section, index) => {
        const mark = index === selected?.index ? selected : undefined;
        return (
          <View key={index} id={partId(index)} className={styles.part}>
            {section && <FramedSection section={section} />}
            {mark && !section && <View className={styles.absent}>{mark.whenEmpty}</View>}
            {mark && (
              <View className={styles.mark}>
                <View className={styles.markName}>{mark.name}</View>
              </View>
            )}
          </View>
        );
      })}
    </View>
  );
}
