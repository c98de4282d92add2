import { useEffect } from 'react';
import type { ApiError } from '@app/lib/api-error';
import { useApiQuery } from '@app/lib/queries';
import { splitUrl, withQuery } from '@app/lib/query-string';
import { toast } from '@app/platform/feedback';
import { rememberArrival } from './use-arrival';

interface Scene {
  isResolved: boolean;
  /** The page that the code leads to. */
  url: string | undefined;
  error: ApiError | null;
}

/** Asks the server what a mini-program code's `scene` stands for, and remembers its sharer. */
export function useScene(scene = ''): Scene {
  const enabled = /^[\w-]{1,32}$/.test(scene);
  const { data: page, error } = useApiQuery(
    'GET /api/consumer-oc/Share/ResolveScene',
    { query: { scene } },
    { enabled },
  );

  useEffect(() => {
    if (page === null) toast('这个二维码已失效');
    else if (page) {
      const { path, query } = splitUrl(page.url);
      rememberArrival(path, page.sharerId, query.channel);
    }
  }, [page]);

  const url = page ? withQuery(page.url, { uId: page.sharerId }) : undefined;
  return { isResolved: !enabled || page !== undefined, url, error };
}
