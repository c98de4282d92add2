import type { ReactElement } from 'react';
import { SchoolFooter } from '@app/features/schools/school-footer';
import { View } from '@app/platform/elements';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { Skeleton, SkeletonBlock } from '@app/ui/skeleton';
import { useHomePage } from './page-queries';
import { PageSections } from './page-sections';
import styles from './page-sections.module.scss';

/** A search bar, a banner, shortcuts and a row of courses: the shape of most home pages. */
const SKELETON_HEIGHTS_PX = [36, 144, 98, 108, 108];

function HomeSkeleton(): ReactElement {
  return (
    <Skeleton>
      {SKELETON_HEIGHTS_PX.map((height, index) => (
        <View key={index} className={styles.placeholder}>
          <SkeletonBlock height={height} />
        </View>
      ))}
    </Skeleton>
  );
}

export function HomeScreen(): ReactElement {
  return (
    <QueryView query={useHomePage()} skeleton={<HomeSkeleton />}>
      {({ sections }) => (
        <>
          <PageSections
            sections={sections}
            empty={
              <EmptyState icon="course" title="课程正在筹备中" description="过些时候再来看看吧" />
            }
          />
          <SchoolFooter />
        </>
      )}
    </QueryView>
  );
}
