import { type ReactElement, useEffect, useState } from 'react';
import { api } from '@app/lib/api';
import { formatCount } from '@app/lib/format';
import { invalidateCalls } from '@app/lib/query-client';
import { Button } from '@app/ui/button';
import type { MAX_LIKES_EACH, ShowStage } from '@contract/marketing-lives';
import { STAGE } from './show-parts';

const MAX_LIKES: typeof MAX_LIKES_EACH = 999;
const PAUSE_MS = 800;

/** Every tap shows at once. A run of taps is sent as one total. */
export function LikeButton({
  stage: { id, likeCount, myLikeCount },
}: {
  stage: ShowStage;
}): ReactElement {
  const [tapped, setTapped] = useState(0);
  const mine = Math.max(tapped, myLikeCount);

  useEffect(() => {
    if (tapped === 0) return undefined;
    const timer = setTimeout(() => {
      api('GET /api/consumer-oc/MarketingLive/MarketingLiveSpotFabulous', {
        query: { id, count: tapped },
      })
        .then(() => invalidateCalls(STAGE))
        // The next tap makes up for it.
        .catch(() => undefined);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [id, tapped]);

  return (
    <Button
      variant="text"
      icon={mine > 0 ? 'heart-filled' : 'heart'}
      onPress={() => setTapped(Math.min(mine + 1, MAX_LIKES))}
    >
      {`赞 ${formatCount(likeCount - myLikeCount + mine)}`}
    </Button>
  );
}
