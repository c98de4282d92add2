import { currentSharer } from '@app/features/campaigns/parts';
import { requireLogin } from '@app/lib/auth';
import { useApiMutation } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { MATERIALS } from './lists';

export const IS_CLAIMED = 'GET /api/consumer-uc/ExamineeDetail/CheckUsersAlreadyInvolved';
export const SERVICE = 'GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceDetail';
export const MATERIAL = 'GET /api/consumer-uc/ExamineeDetail/GetMaterialInfo';

export function useClaim(): { claim: (id: string) => void; isPending: boolean } {
  const { mutate, isPending } = useApiMutation(
    'POST /api/consumer-uc/ExamineeDetail/ParticipateIn',
    {
      invalidates: [
        IS_CLAIMED,
        SERVICE,
        MATERIAL,
        MATERIALS,
        'GET /api/consumer-pc/Materials/GetSchoolMaterials',
      ],
      onSuccess: () => toast('领取成功'),
    },
  );

  async function claim(id: string): Promise<void> {
    if (await requireLogin()) mutate({ body: { id, referrerId: currentSharer() } });
  }
  return { claim: (id) => void claim(id), isPending };
}
