import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMemo, useRef } from 'react';
import { toast } from '@app/platform/feedback';
import type { Page } from '@contract/common';
import type { ApiInput, Call, CallResult, InputAndOptions } from '@contract/index';
import { callApi } from './api';
import { type ApiError, errorMessage, hasStatus } from './api-error';
import { PAGE_SIZE } from './constants';
import { usePageVisible } from './page-context';
import { invalidateCalls } from './query-client';
import { randomString } from './random';
import type { CallParts } from './send-call';

/** The cache key of one answer, for `queryClient.setQueryData` and the like. */
export function callKey<Name extends Call>(name: Name, input?: ApiInput<Name>): [Name, object] {
  return [name, input ?? {}];
}

type QueryOptions<Name extends Call, Data> = Omit<
  UseQueryOptions<CallResult<Name>, ApiError, Data>,
  'queryKey' | 'queryFn' | 'enabled'
> & { enabled?: boolean };

/** Reads a call. It rests while its page is hidden, and catches up when the page shows again. */
export function useApiQuery<Name extends Call, Data = CallResult<Name>>(
  name: Name,
  ...[input, options]: InputAndOptions<ApiInput<Name>, QueryOptions<Name, Data>>
): UseQueryResult<NoInfer<Data>, ApiError> {
  const isVisible = usePageVisible();
  return useQuery<CallResult<Name>, ApiError, Data>({
    ...options,
    queryKey: callKey(name, input),
    queryFn: () => callApi(name, (input ?? {}) as CallParts),
    enabled: isVisible && (options?.enabled ?? true),
  });
}

type PagedCall = { [Name in Call]: CallResult<Name> extends Page<unknown> ? Name : never }[Call];
type ItemOf<Name extends Call> = CallResult<Name> extends Page<infer Item> ? Item : never;

interface PagedOptions {
  enabled?: boolean;
  pageSize?: number;
  /** Keeps the old list on screen while a changed filter loads. */
  keepPrevious?: boolean;
}

export type PagedQuery<Item> = UseInfiniteQueryResult<InfiniteData<Page<Item>>, ApiError> &
  Page<Item>;

/** Reads a list page by page. `items` holds every page loaded so far. */
export function usePagedQuery<Name extends PagedCall>(
  name: Name,
  ...[input, options]: InputAndOptions<ApiInput<Name>, PagedOptions>
): PagedQuery<ItemOf<Name>> {
  const { enabled = true, pageSize = PAGE_SIZE, keepPrevious } = options ?? {};
  const parts = (input ?? {}) as CallParts;
  const isVisible = usePageVisible();
  const result = useInfiniteQuery({
    queryKey: [name, parts, pageSize],
    queryFn: async ({ pageParam }) => {
      const query = { ...parts.query, PageIndex: pageParam, PageSize: pageSize };
      return (await callApi(name, { ...parts, query })) as Page<ItemOf<Name>>;
    },
    initialPageParam: 1,
    getNextPageParam: (last, _pages, index) => (index * pageSize < last.total ? index + 1 : null),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    enabled: isVisible && enabled,
  });
  const pages = result.data?.pages;
  const items = useMemo(() => joinPages(pages ?? []), [pages]);
  return { ...result, items, total: pages?.[pages.length - 1]?.total ?? 0 };
}

/** A record added since the last page was loaded pushes one of its rows onto the next as well. */
function joinPages<Item>(pages: Page<Item>[]): Item[] {
  const rows = new Map<unknown, Item>();
  for (const { items } of pages) {
    for (const item of items) rows.set((item as { id?: unknown }).id ?? item, item);
  }
  return Array.from(rows.values());
}

/** `mutate()` needs no argument when the call requires nothing. */
type Variables<Name extends Call> =
  object extends ApiInput<Name> ? ApiInput<Name> | undefined : ApiInput<Name>;

interface MutationOptions<Name extends Call> {
  /** Calls whose answers the action changes. It stays pending until those on screen are fresh. */
  invalidates?: Call[];
  /** False for a form that shows the error itself. */
  toastError?: boolean;
  /** False for work in the background, which should not show 请求中... */
  hint?: boolean;
  onSuccess?(data: CallResult<Name>, input: Variables<Name>): unknown;
  onError?(error: ApiError, input: Variables<Name>): unknown;
}

/**
 * Performs an action. Until the server has answered, the same input keeps its idempotency key, so
 * a double tap, or a second try after a dropped connection, acts once.
 */
export function useApiMutation<Name extends Call>(
  name: Name,
  options: MutationOptions<Name> = {},
): UseMutationResult<CallResult<Name>, ApiError, Variables<Name>> {
  const { invalidates = [], toastError = true, hint = true, onSuccess, onError } = options;
  const unanswered = useRef<{ input: string; idempotencyKey: string }>();

  return useMutation<CallResult<Name>, ApiError, Variables<Name>>({
    mutationFn(variables) {
      const parts = (variables ?? {}) as CallParts;
      const input = JSON.stringify(parts);
      if (unanswered.current?.input !== input) {
        unanswered.current = { input, idempotencyKey: randomString(24) };
      }
      return callApi(name, parts, { hint, idempotencyKey: unanswered.current.idempotencyKey });
    },
    async onSuccess(data, variables) {
      await Promise.all([invalidateCalls(...invalidates), onSuccess?.(data, variables)]);
      unanswered.current = undefined;
    },
    onError(error, variables) {
      if (!hasStatus(error, 0)) unanswered.current = undefined;
      if (toastError) toast(errorMessage(error));
      return onError?.(error, variables);
    },
  });
}
