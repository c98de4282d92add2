import { type ReactElement, useState } from 'react';
import { AddressChoice } from '@app/features/addresses/address-choice';
import { openProduct } from '@app/lib/links';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Outcome, type OutcomeAction } from '@app/ui/outcome';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Hint } from '@app/ui/words';
import type { Prize } from '@contract/prizes';
import { PrizeRow, PRIZES } from './prize-list';

const PRIZE = 'GET /api/consumer-oc/LuckDraw/GetLuckDrawRecordDetail';

function wayTo({ reward, parcelId }: Prize): OutcomeAction {
  switch (reward.kind) {
    case 'coins':
      return { text: '查看钱包', onPress: () => void navigate('wallet') };
    case 'coupon':
      return {
        text: '去使用',
        onPress: () => void navigate('couponDetails', { id: reward.couponId }),
      };
    case 'product':
      return { text: '去学习', onPress: () => void openProduct(reward.productId) };
    case 'parcel':
      return {
        text: '查看物流',
        onPress: () => void navigate('parcelDetails', { id: parcelId ?? '' }),
      };
  }
}

function Claim({ prize }: { prize: Prize }): ReactElement {
  const [addressId, setAddressId] = useState<string>();
  const claim = useApiMutation('POST /api/consumer-oc/LuckDraw/ClaimPrize', {
    invalidates: [PRIZE, PRIZES],
  });
  const isParcel = prize.reward.kind === 'parcel';
  return (
    <>
      <Stack inset>
        <PrizeRow prize={prize} />
        {isParcel && <AddressChoice value={addressId} onChange={setAddressId} />}
        <Hint>
          {isParcel ? '会寄到这个地址。领取后要改地址，请联系学校。' : '领取后马上到账。'}
        </Hint>
      </Stack>
      <SubmitBar
        disabled={isParcel && !addressId}
        loading={claim.isPending}
        onPress={() => claim.mutate({ body: { id: prize.id, addressId } })}
      >
        确认领取
      </SubmitBar>
    </>
  );
}

export function ClaimScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(PRIZE, { query: { id } })} noun="奖品" icon="gift">
      {(prize) =>
        prize.claimedAt ? (
          <Outcome
            tone="success"
            title="已领取"
            description={prize.reward.name}
            actions={[wayTo(prize)]}
          />
        ) : (
          <Claim prize={prize} />
        )
      }
    </RecordView>
  );
}
