import type { ReactElement } from 'react';
import { useSession } from '@app/lib/auth';
import { usePageVisible } from '@app/lib/page-context';
import { lazyPart } from '@app/lib/lazy-part';

const AgreementChanges = lazyPart(
  async () => (await import('@app/features/agreements/agreement-changes')).AgreementChanges,
);

/** Guests have accepted nothing that could change, so they never download this. */
export function AgreementPrompt(): ReactElement | null {
  const { isLoggedIn } = useSession();
  return usePageVisible() && isLoggedIn ? <AgreementChanges /> : null;
}
