import type { ReactElement } from 'react';
import { lazyPart } from '@app/lib/lazy-part';
import { useApiQuery } from '@app/lib/queries';
import { ONCE, usePageCode } from './page-code';

const Adverts = lazyPart(async () => (await import('./adverts')).Adverts);

/** A page with nothing to show never downloads the rest. */
export function AdvertSlot(): ReactElement | null {
  const pageCode = usePageCode();
  const { data } = useApiQuery(
    'GET /api/consumer-oc/Advertise/GetPageByPageCode',
    { query: { pageCode: pageCode ?? 'home' } },
    { ...ONCE, enabled: pageCode !== undefined },
  );
  return pageCode && data?.hasOffers ? <Adverts /> : null;
}
