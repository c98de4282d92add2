import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { ErrorState } from './error-state';
import { Skeleton } from './skeleton';

/** The part that plain and infinite queries have in common. */
interface Query<Data> extends Pick<UseQueryResult, 'fetchStatus' | 'isError'> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

interface QueryViewProps<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
  skeleton?: ReactNode;
  /** For one part of a page. */
  compact?: boolean;
}

/** Content that has loaded stays on screen, even while it is refreshed or a refresh fails. */
export function QueryView<Data>({
  query,
  children,
  compact,
  skeleton = <Skeleton rows={compact ? 1 : 3} />,
}: QueryViewProps<Data>): ReactElement {
  if (query.data !== undefined) return <>{children(query.data)}</>;

  const offline = query.fetchStatus === 'paused';
  const failed = query.isError && query.fetchStatus === 'idle';
  if (!offline && !failed) return <>{skeleton}</>;
  return (
    <ErrorState
      error={query.error}
      offline={offline}
      compact={compact}
      onRetry={() => void query.refetch()}
    />
  );
}
