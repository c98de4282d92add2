import {
  keepPreviousData,
  QueryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { App } from 'antd';
import { useRef } from 'react';
import { v4 as randomId } from 'uuid';
import type { Call, CallResult, ApiInput, InputAndOptions } from '@contract/index';
import { callApi } from './api';
import { hasStatus, type ApiError, type CallParts } from './send';

export const queryClient = new QueryClient({
  defaultOptions: {
    // `always`: a school's own server may be reachable while the browser thinks it is offline.
    queries: { networkMode: 'always', retry: (count, error) => hasStatus(error, 0) && count < 1 },
    mutations: { networkMode: 'always' },
  },
});

/** Refetches whatever is on screen. Staff calls are few, so no page lists what it affects. */
export function refreshQueries(): Promise<void> {
  return queryClient.invalidateQueries();
}

interface QueryOptions {
  enabled?: boolean;
  refetchInterval?: number | false;
  /** Keeps showing the last answer while another input's is on its way. */
  keepsPrevious?: boolean;
}

export function useApiQuery<Name extends Call>(
  name: Name,
  ...[input, options]: InputAndOptions<ApiInput<Name>, QueryOptions>
): UseQueryResult<CallResult<Name>, ApiError> {
  return useCall(name, (input ?? {}) as CallParts, options);
}

/** `useApiQuery` for generic components, which build the input at run time. */
export function useCall<Name extends Call>(
  name: Name,
  parts: CallParts,
  { keepsPrevious, ...options }: QueryOptions = {},
): UseQueryResult<CallResult<Name>, ApiError> {
  return useQuery<CallResult<Name>, ApiError>({
    queryKey: [name, parts],
    queryFn: () => callApi(name, parts),
    placeholderData: keepsPrevious ? keepPreviousData : undefined,
    ...options,
  });
}

interface MutationOptions {
  /** Shown as a toast once the change is made. */
  done?: string;
  /** Leaves a failure to the caller. Use it inside `EditForm`, which shows errors in place. */
  quiet?: boolean;
}

/** A change. It shows its failure, acts once when repeated, and refreshes the screen's data. */
export function useApiMutation<Name extends Call>(
  name: Name,
  { done, quiet }: MutationOptions = {},
): UseMutationResult<CallResult<Name>, ApiError, ApiInput<Name>> {
  const { message } = App.useApp();
  const unanswered = useRef<{ input: string; idempotencyKey: string }>();

  return useMutation<CallResult<Name>, ApiError, ApiInput<Name>>({
    mutationFn(parts) {
      const input = JSON.stringify(parts);
      if (unanswered.current?.input !== input) {
        unanswered.current = { input, idempotencyKey: randomId() };
      }
      return callApi(name, parts as CallParts, unanswered.current);
    },
    async onSuccess() {
      unanswered.current = undefined;
      // First, so that the toast never says "saved" while the form still counts as edited.
      await refreshQueries();
      if (done) void message.success(done);
    },
    async onError(error) {
      if (!quiet) void message.error(error.message);
      // A refusal, such as a conflict, may mean that what is on screen is out of date.
      if (!hasStatus(error, 0)) await refreshQueries();
    },
  });
}
