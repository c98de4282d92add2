import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { ApiInput } from '@app/lib/api';
import type { ApiError } from '@app/lib/api-error';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import type { AgreementSummary } from '@contract/agreements';

const ACCEPT = 'POST /api/consumer-oc/AgreementApp/RelationAgreementOnUserInfo';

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
    invalidates: [
      'GET /api/consumer-oc/AgreementApp/CheckAgreement',
      'GET /api/consumer-pc/Curriculum/GetLoginAgreement',
    ],
    hint: false,
    toastError: !inBackground,
    onSuccess,
  });
}
