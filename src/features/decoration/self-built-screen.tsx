import type { ReactElement } from 'react';
import { hasStatus } from '@app/lib/api-error';
import { goHome } from '@app/lib/navigation';
import { usePageTitle } from '@app/lib/page-context';
import { EmptyState } from '@app/ui/empty-state';
import { QueryView } from '@app/ui/query-view';
import { Skeleton } from '@app/ui/skeleton';
import { useSelfBuiltPage } from './page-queries';
import { PageSections } from './page-sections';

const BACK_HOME = { text: '回到首页', onPress: () => void goHome() };

export function SelfBuiltScreen({ pageId }: { pageId: string }): ReactElement {
  const query = useSelfBuiltPage(pageId);
  usePageTitle(query.data?.name);

  if (hasStatus(query.error, 400, 404)) {
    return <EmptyState title="页面不存在或已下线" action={BACK_HOME} />;
  }
  return (
    <QueryView query={query} skeleton={<Skeleton shape="detail" />}>
      {({ sections }) => (
        <PageSections
          sections={sections}
          empty={<EmptyState title="这个页面还没有内容" action={BACK_HOME} />}
        />
      )}
    </QueryView>
  );
}
