import type { ReactElement } from 'react';
import { SubjectSwitcher } from '@app/features/subjects/subject-switcher';
import { navigate } from '@app/lib/navigation';
import { View } from '@app/platform/elements';
import { SearchEntry } from '@app/ui/search-bar';
import type { SectionOf } from '@contract/decoration';
import styles from './search-header.module.scss';

export function SearchHeader({
  placeholder,
  hasSubjectSwitcher,
}: SectionOf<'search-bar'>): ReactElement {
  return (
    <View className={styles.header}>
      {hasSubjectSwitcher && <SubjectSwitcher className={styles.switcher} />}
      <SearchEntry
        placeholder={placeholder}
        className={styles.entry}
        onPress={() => void navigate('search')}
      />
    </View>
  );
}
