import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { ApiInput } from '@contract/index';
import type { ApiError } from '@app/lib/api-error';
import { callKey, useApiMutation, useApiQuery } from '@app/lib/queries';
import { queryClient } from '@app/lib/query-client';
import { MINUTE_MS } from '@app/lib/time';
import type { AgreementSummary } from '@contract/agreements';

const ACCEPT = 'POST /api/consumer-oc/AgreementApp/RelationAgreementOnUserInfo';
const CHECK = 'GET /api/consumer-oc/AgreementApp/CheckAgreement';

/** Every page asks for changes, and should not cost a request each. */
const CHECK_EVERY_MS = 10 * MINUTE_MS;

export function useAgreementChanges(enabled: boolean): AgreementSummary[] {
  return useApiQuery(CHECK, {}, { enabled, staleTime: CHECK_EVERY_MS }).data ?? [];
}

/** A covered page fetches nothing, and would show its old prompt again on the way back. */
function forgetChanges(acceptedIds: string[]): void {
  queryClient.setQueryData<AgreementSummary[]>(callKey(CHECK), (changes) =>
    changes?.filter(({ id }) => !acceptedIds.includes(id)),
  );
}

export function useLoginAgreements(): UseQueryResult<AgreementSummary[]> {
  return useApiQuery('GET /api/consumer-oc/AgreementApp/GetRegistrationAgreementList');
}

interface AcceptOptions {
  /** Shows neither a loading hint nor a failure. */
  inBackground?: boolean;
  onSuccess?(): unknown;
}

export function useAcceptAgreements({
  inBackground = false,
  onSuccess,
}: AcceptOptions = {}): UseMutationResult<null, ApiError, ApiInput<typeof ACCEPT>> {
  return useApiMutation(ACCEPT, {
    invalidates: ['GET /api/consumer-pc/Curriculum/GetLoginAgreement'],
    hint: false,
    toastError: !inBackground,
    onSuccess(_answer, { body }) {
      forgetChanges(body.agreementIds);
      return onSuccess?.();
    },
  });
}
