import { type ReactElement, useEffect, useState } from 'react';
import { Remarks } from '@app/features/remarks/remarks';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { formatCount } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { imageUrl } from '@app/lib/urls';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Dialog } from '@app/ui/dialog';
import { ButtonRow } from '@app/ui/inline';
import { Picture } from '@app/ui/picture';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { Heading, Hint, Paragraph } from '@app/ui/words';
import type { CandidateService } from '@contract/candidate-services';
import { Shelves, Tools } from './service-sections';
import { IS_CLAIMED, SERVICE, useClaim } from './use-claim';

function Service({ service }: { service: CandidateService }): ReactElement {
  const { id, title, coverId, intro, viewCount, claimCount } = service;
  useShareCard({ title, imageUrl: coverId ? imageUrl(coverId) : undefined });
  useEffect(() => {
    api('PUT /api/consumer-uc/ExamineeDetail/AddServiceNumberOfViews', { body: { id } }).catch(
      () => undefined,
    );
  }, [id]);
  return (
    <>
      {coverId && <Picture eager fileId={coverId} width={375} />}
      <Stack inset>
        <Card>
          <Heading>{title}</Heading>
          <Paragraph>{intro}</Paragraph>
          <Hint>{`${formatCount(viewCount)} 人看过 · ${formatCount(claimCount)} 人已领取`}</Hint>
        </Card>
        <Tools id={id} />
        <Shelves id={id} />
        <Remarks objectId={id} />
      </Stack>
    </>
  );
}

export function ServiceScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(SERVICE, { query: { id } });
  const isClaimed = useApiQuery(IS_CLAIMED, { query: { id } }).data?.isClaimed;
  const { isLoggedIn } = useSession();
  const [isDismissed, setDismissed] = useState(false);
  const { claim, isPending } = useClaim();
  const dismiss = (): void => setDismissed(true);

  function accept(): void {
    dismiss();
    claim(id);
  }

  const actions = [
    { text: '先看看', onPress: dismiss },
    { text: '立即领取', primary: true, onPress: accept },
  ];
  return (
    <RecordView query={query} noun="服务" icon="services">
      {(service) => (
        <>
          <Service service={service} />
          <BottomBar>
            <ButtonRow>
              <Button
                block
                size="large"
                variant="secondary"
                onPress={() => void navigate('serviceShare', { id })}
              >
                分享给同学
              </Button>
              <Button block size="large" disabled={isClaimed} loading={isPending} onPress={accept}>
                {isClaimed ? '已领取' : '免费领取'}
              </Button>
            </ButtonRow>
          </BottomBar>
          <Dialog open={!isLoggedIn && !isDismissed} title="领取考生服务" actions={actions}>
            {`免费领取“${service.title}”。学校的老师可能会就备考联系你。`}
          </Dialog>
        </>
      )}
    </RecordView>
  );
}
