import type { UseQueryResult } from '@tanstack/react-query';
import { useSession } from '@app/lib/auth';
import { useApiQuery } from '@app/lib/queries';
import type { UserInfo } from '@contract/accounts';

export function useProfile(): UseQueryResult<UserInfo> {
  const { isLoggedIn } = useSession();
  return useApiQuery('GET /api/consumer-uc/User/GetById', {}, { enabled: isLoggedIn });
}

/** A POST, but one that may be repeated: a number is issued once and never changes. */
export function useStudentNumber(): string | undefined {
  const { isLoggedIn } = useSession();
  const options = { enabled: isLoggedIn, staleTime: Infinity };
  return useApiQuery('POST /api/consumer-uc/User/GetOrCreateStudent', {}, options).data?.studentId;
}
