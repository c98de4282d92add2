import type { ReactElement } from 'react';
import { OfferingPage } from '@app/features/offerings/offering-page';
import { requireLogin } from '@app/lib/auth';
import { formatMonthDay } from '@app/lib/format-exam-time';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { Chips } from '@app/ui/chips';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Hint } from '@app/ui/words';
import type { Camp, Term, UNLOCK_RULES } from '@contract/camps';
import { DayCard, TaskRow } from './camp-days';

const INFO = 'GET /api/consumer-pc/TrainingCamp/GetInfo';

const RULES: typeof UNLOCK_RULES = { date: '每天解锁一天', order: '完成一项解锁下一项' };

const describeTerm = ({ name, startDay }: Term): string =>
  `${name} · ${formatMonthDay(startDay)}开营`;

function TermChoice({ camp: { id, openTerms, myTerm } }: { camp: Camp }): ReactElement | null {
  const choose = useApiMutation('POST /api/consumer-pc/TrainingCamp/ChooseTerm', {
    invalidates: [INFO],
  });
  const chosen = openTerms.find((term) => term.id === myTerm?.id) ?? openTerms[0];
  if (!chosen) return null;

  async function change(termId: string): Promise<void> {
    if (await requireLogin()) choose.mutate({ body: { id, termId } });
  }

  return (
    <Card>
      <Section title="选择期次">
        <Stack>
          <Chips
            wrap
            label="期次"
            options={openTerms.map((term) => ({ value: term.id, label: describeTerm(term) }))}
            value={chosen.id}
            onChange={(termId) => void change(termId)}
          />
          <Hint>{`这一期的报名截止到 ${chosen.joinUntil}`}</Hint>
        </Stack>
      </Section>
    </Card>
  );
}

function CampDetails({ camp }: { camp: Camp }): ReactElement {
  const { id, access, myTerm, days, unlockRule } = camp;
  const showJoined = (): void => void navigate('campJoined', { id });
  const lead =
    access.state !== 'none' && myTerm ? (
      <CellGroup>
        <Cell icon="calendar" title={describeTerm(myTerm)} value="班主任" onPress={showJoined} />
      </CellGroup>
    ) : (
      <TermChoice camp={camp} />
    );
  return (
    <OfferingPage
      offering={camp}
      joinText="免费报名"
      lead={lead}
      use={{ text: '进入训练营', onPress: () => void navigate('campStudy', { id }) }}
      onEntered={showJoined}
    >
      <Section title="日程" subtitle={RULES[unlockRule]}>
        <Stack>
          {days.map(({ title, tasks }, index) => (
            <DayCard key={index} index={index} title={title}>
              {tasks.map((task) => (
                <TaskRow key={task.id} task={task} />
              ))}
            </DayCard>
          ))}
        </Stack>
      </Section>
    </OfferingPage>
  );
}

export function CampScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(INFO, { query: { id } })} noun="训练营" icon="calendar">
      {(camp) => <CampDetails camp={camp} />}
    </RecordView>
  );
}
