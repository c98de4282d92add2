import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { Card } from '@app/ui/card';
import { NoticeBar } from '@app/ui/notice-bar';
import type { SectionOf } from '@contract/decoration';

export function Notice({ announcementId, title }: SectionOf<'notice'>): ReactElement {
  return (
    <Card flush>
      <NoticeBar onPress={() => void navigate('announcement', { id: announcementId })}>
        {title}
      </NoticeBar>
    </Card>
  );
}
