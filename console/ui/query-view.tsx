import type { UseQueryResult } from '@tanstack/react-query';
import { Button, Result, Skeleton } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface LoadFailureProps {
  error: Error;
  onRetry(): unknown;
}

export function LoadFailure({ error, onRetry }: LoadFailureProps): ReactElement {
  return (
    <Result
      status="warning"
      title="没有加载成功"
      subTitle={error.message}
      extra={<Button onClick={() => void onRetry()}>重试</Button>}
    />
  );
}

interface QueryViewProps<Data> {
  query: UseQueryResult<Data, Error>;
  children(data: Data): ReactNode;
}

/** A query's content, or its loading or failed state. A failed refresh keeps the content. */
export function QueryView<Data>({ query, children }: QueryViewProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <LoadFailure error={query.error} onRetry={query.refetch} />;
  return <Skeleton active />;
}
