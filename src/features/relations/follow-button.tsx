import type { ReactElement } from 'react';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { invalidateCalls } from '@app/lib/query-client';
import { useToggle } from '@app/lib/use-toggle';
import { StateButton } from '@app/ui/state-button';
import type { Call } from '@contract/index';

export const SHOWING_FOLLOWS: Call[] = [
  'GET /api/consumer-uc/PcCampusApp/WhetherFollowThisPerson',
  'GET /api/consumer-uc/PcCampusApp/GetCampusUserBaseInfo',
  'GET /api/consumer-uc/PcCampusApp/MyAttentionPageList',
  'GET /api/consumer-uc/PcCampusApp/MyFansPageList',
  'GET /api/consumer-uc/PcCampusApp/CareCampusDynamicPageList',
  'GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList',
];

async function save(id: string, isOn: boolean): Promise<void> {
  const call = isOn
    ? 'POST /api/consumer-uc/PcCampusApp/FocusOnAlumni'
    : 'PUT /api/consumer-uc/PcCampusApp/CancelFocusOnAlumni';
  await api(call, { body: { id } });
  await invalidateCalls(...SHOWING_FOLLOWS);
}

/** Draws nothing for the person themselves. */
export function FollowButton({
  id,
  isFollowed,
}: {
  id: string;
  isFollowed: boolean;
}): ReactElement | null {
  const toggle = useToggle(isFollowed, (isOn) => save(id, isOn));
  return useSession().userId === id ? null : <StateButton toggle={toggle} verb="关注" />;
}
