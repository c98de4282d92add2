import type { ReactElement, ReactNode } from 'react';
import { ResumeCard } from '@app/features/study/continue-card';
import { View } from '@app/platform/elements';
import { RichText } from '@app/platform/elements/rich-text';
import { Card } from '@app/ui/card';
import type { PageSection } from '@contract/decoration';
import styles from './page-sections.module.scss';
import { Countdown } from './sections/countdown';
import { CouponRow } from './sections/coupon-row';
import { IconGrid } from './sections/icon-grid';
import { Notice } from './sections/notice';
import { Banners, SingleImage } from './sections/pictures';
import { ProductRow } from './sections/product-row';
import { SearchHeader } from './sections/search-header';

/** Draws nothing for a type that is newer than this release of the app. */
function draw(section: PageSection): ReactNode {
  switch (section.type) {
    case 'search-bar':
      return <SearchHeader {...section} />;
    case 'banners':
      return <Banners {...section} />;
    case 'image':
      return <SingleImage {...section} />;
    case 'icon-grid':
      return <IconGrid {...section} />;
    case 'notice':
      return <Notice {...section} />;
    case 'product-row':
      return <ProductRow {...section} />;
    case 'continue-learning':
      return <ResumeCard point={section.resumePoint} />;
    case 'countdown':
      return <Countdown {...section} />;
    case 'coupons':
      return <CouponRow {...section} />;
    case 'rich-text':
      return (
        <Card>
          <RichText html={section.html} />
        </Card>
      );
  }
}

const FRAMES: Partial<Record<PageSection['type'], string>> = {
  'search-bar': styles.header,
  'product-row': styles.titled,
  coupons: styles.titled,
};

export function FramedSection({ section }: { section: PageSection }): ReactElement {
  return <View className={FRAMES[section.type] ?? styles.inset}>{draw(section)}</View>;
}

interface PageSectionsProps {
  sections: PageSection[];
  /** Shown when the page holds nothing but its search bar and shortcuts. */
  empty: ReactNode;
}

export function PageSections({ sections, empty }: PageSectionsProps): ReactElement {
  return (
    <View className={styles.page}>
      {sections.map((section, index) => (
        <FramedSection key={`${section.type}-${index}`} section={section} />
      ))}
      {sections.every(({ type }) => type === 'search-bar' || type === 'icon-grid') && empty}
    </View>
  );
}
