import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { ApiError } from '@app/lib/api-error';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import type { ApiInput, Call, CallResult } from '@contract/index';
import type { MyProfile } from '@contract/profile';

const MY_PROFILE = 'GET /api/consumer-uc/User/GetMyProfile';
const UPDATE = 'PUT /api/consumer-uc/User/Update';

/** Every call whose answer shows the profile. */
export const PROFILE_CALLS: Call[] = [
  MY_PROFILE,
  'GET /api/consumer-uc/User/GetById',
  'GET /api/consumer-uc/User/GetByPhone',
];

export function useMyProfile(): UseQueryResult<MyProfile, ApiError> {
  return useApiQuery(MY_PROFILE);
}

interface UpdateOptions {
  onSaved?(): unknown;
  /** Takes the place of the toast. */
  onError?: (error: ApiError) => void;
}

export function useProfileUpdate(
  options: UpdateOptions = {},
): UseMutationResult<CallResult<typeof UPDATE>, ApiError, ApiInput<typeof UPDATE> | undefined> {
  return useApiMutation(UPDATE, {
    invalidates: PROFILE_CALLS,
    toastError: !options.onError,
    onError: options.onError,
    onSuccess({ isAwaitingReview }) {
      toast(isAwaitingReview ? '已提交，审核通过后生效' : '已保存');
      return options.onSaved?.();
    },
  });
}
