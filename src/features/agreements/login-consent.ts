import { useEffect } from 'react';
import { useSession } from '@app/lib/auth';
import { storedValue } from '@app/lib/stored-value';
import { useAcceptAgreements } from './agreement-queries';

interface Consent {
  userId: string;
  agreementIds: string[];
}

/** Stays on the device until the server has recorded it, so a dropped connection loses nothing. */
const unsentConsent = storedValue<Consent | null>('unsentConsent', null);

/** Keeps the versions that a person ticked in order to log in. */
export function noteLoginConsent(consent: Consent): void {
  unsentConsent.set(consent);
}

/** Sends the noted consent, and tells whether the server has all that this person has accepted. */
export function useConsentRecorded(): boolean {
  const { userId } = useSession();
  const consent = unsentConsent.use();
  const agreementIds = consent?.userId === userId ? consent.agreementIds : undefined;
  const { mutate: accept } = useAcceptAgreements({
    inBackground: true,
    onSuccess: () => unsentConsent.set(null),
  });

  useEffect(() => {
    if (agreementIds) accept({ body: { agreementIds } });
  }, [accept, agreementIds]);

  return agreementIds === undefined;
}
