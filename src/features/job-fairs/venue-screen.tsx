import type { ReactElement } from 'react';
import { ReceivedApplications } from '@app/features/applications/application-lists';
import { navigate } from '@app/lib/navigation';
import { Cell, CellGroup } from '@app/ui/cell';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import type { Fair } from '@contract/job-fairs';
import { Exhibitors, FairRow, WithFair } from './fair-parts';
import { NotEntered } from './ticket-screen';

function Venue({ fair }: { fair: Fair }): ReactElement {
  const { id } = fair;
  const isCompany = fair.myRole === 'company';
  return (
    <Stack inset>
      <FairRow fair={fair} onPress={() => void navigate('fair', { id })} />
      <CellGroup>
        <Cell icon="grid" title="我的入场码" onPress={() => void navigate('fairTicket', { id })} />
        {isCompany && (
          <Cell
            icon="jobs"
            title="调整带去的职位"
            onPress={() => void navigate('fairEntry', { id })}
          />
        )}
      </CellGroup>
      {isCompany && (
        <Section title="本场收到的简历">
          <ReceivedApplications fairId={id} />
        </Section>
      )}
      <Exhibitors fair={fair} count={isCompany ? 3 : 10} />
    </Stack>
  );
}

export function VenueScreen({ id }: { id: string }): ReactElement {
  return (
    <WithFair id={id}>
      {(fair) => (fair.myRole ? <Venue fair={fair} /> : <NotEntered id={id} />)}
    </WithFair>
  );
}
