import { type ReactElement, useEffect } from 'react';
import { redirect } from '@app/lib/navigation';
import { stored } from '@app/lib/stored-state';
import { Stack } from '@app/ui/stack';
import type { Fair } from '@contract/job-fairs';
import { FairRow, WithFair } from './fair-parts';

function Onward({ fair }: { fair: Fair }): ReactElement {
  const { id, myRole } = fair;
  useEffect(() => void redirect(myRole ? 'fairVenue' : 'fair', { id }), [id, myRole]);
  return (
    <Stack inset>
      <FairRow fair={fair} />
    </Stack>
  );
}

export function TransitScreen({ id, shareID }: { id: string; shareID?: string }): ReactElement {
  useEffect(() => {
    // It goes to the server with the registration, which may follow a login.
    if (shareID) stored.shareId.set(shareID);
  }, [shareID]);
  return <WithFair id={id}>{(fair) => <Onward fair={fair} />}</WithFair>;
}
