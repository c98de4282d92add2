import type { ReactElement } from 'react';
import { MaterialRow } from '@app/features/materials/material-row';
import { requireLogin } from '@app/lib/auth';
import { openProduct } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import type { CallResult } from '@contract/index';
import type { MaterialLock } from '@contract/materials';
import { MATERIAL, useClaim } from './use-claim';

type Material = CallResult<typeof MATERIAL>;

function Ways({ material, lock }: { material: Material; lock: MaterialLock }): ReactElement {
  const { id, serviceId, mayAskFriends } = material;
  const { unlocking, productId, helpersNeeded } = lock;
  const { claim } = useClaim();
  const ask = useApiMutation('POST /api/consumer-uc/Assist/Start', {
    onSuccess: (assist) => navigate('assist', assist),
  });
  const claimableId = unlocking === 'claim' ? serviceId : null;

  async function askFriends(): Promise<void> {
    if (await requireLogin()) ask.mutate({ body: { materialId: id } });
  }

  return (
    <CellGroup title="怎样解锁">
      {claimableId && (
        <Cell
          icon="gift"
          title="免费领取考生服务"
          description="学校的老师可能会就备考联系你"
          onPress={() => claim(claimableId)}
        />
      )}
      {mayAskFriends && (
        <Cell
          icon="users"
          title={`请 ${helpersNeeded} 位好友助力`}
          onPress={() => void askFriends()}
        />
      )}
      {productId && (
        <Cell icon="cart" title="购买配套内容" onPress={() => void openProduct(productId)} />
      )}
      {!claimableId && !mayAskFriends && !productId && (
        <Cell
          icon="message"
          title="这里暂时不能解锁"
          value="问问客服"
          onPress={() => void navigate('chat')}
        />
      )}
    </CellGroup>
  );
}

export function MaterialScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(MATERIAL, { query: { id } }, { staleTime: 0 });
  useShareCard(query.data && { title: query.data.title });
  return (
    <RecordView query={query} noun="资料" icon="pdf">
      {({ serviceId, lock, ...material }) => (
        <Stack inset>
          <MaterialRow material={{ ...material, lock }} isExplained />
          {lock && <Ways material={{ ...material, serviceId, lock }} lock={lock} />}
          {serviceId && (
            <CellGroup>
              <Cell
                icon="pdf"
                title="更多资料"
                onPress={() => void navigate('serviceLists', { id: serviceId, type: 'materials' })}
              />
            </CellGroup>
          )}
        </Stack>
      )}
    </RecordView>
  );
}
