import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { ButtonRow } from '@app/ui/inline';
import { Picture } from '@app/ui/picture';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Paragraph } from '@app/ui/words';
import type { Fair } from '@contract/job-fairs';
import { Exhibitors, FairRow, WithFair } from './fair-parts';

function RoleBar({ fair: { id, myRole, phase } }: { fair: Fair }): ReactElement | null {
  if (myRole)
    return <SubmitBar onPress={() => void navigate('fairVenue', { id })}>进入会场</SubmitBar>;
  if (phase === 'ended') return null;
  return (
    <BottomBar>
      <ButtonRow>
        <Button
          block
          size="large"
          variant="secondary"
          onPress={() => void navigate('fairEntry', { id, role: 'company' })}
        >
          我要招人
        </Button>
        <Button
          block
          size="large"
          onPress={() => void navigate('fairEntry', { id, role: 'seeker' })}
        >
          我要求职
        </Button>
      </ButtonRow>
    </BottomBar>
  );
}

function Introduction({ fair }: { fair: Fair }): ReactElement {
  const { title, coverId, intro } = fair;
  useShareCard({ title });
  return (
    <>
      {coverId && <Picture eager fileId={coverId} width={480} />}
      <Stack inset>
        <FairRow fair={fair} />
        {intro && (
          <Card>
            <Paragraph>{intro}</Paragraph>
          </Card>
        )}
        <Exhibitors fair={fair} count={3} />
      </Stack>
      <RoleBar fair={fair} />
    </>
  );
}

export function FairScreen({ id }: { id: string }): ReactElement {
  return <WithFair id={id}>{(fair) => <Introduction fair={fair} />}</WithFair>;
}
