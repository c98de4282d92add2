import { type ReactElement, useState } from 'react';
import { MY_VACANCIES, RecruiterOnly } from '@app/features/recruiting/recruiter';
import { WithResume } from '@app/features/resumes/own-resume';
import { summarise } from '@app/features/resumes/resume-words';
import { navigate, redirect } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { stored } from '@app/lib/stored-state';
import { asId } from '@app/lib/validate';
import { Card } from '@app/ui/card';
import { Checkbox } from '@app/ui/checkbox';
import { MediaRow } from '@app/ui/media-row';
import { QueryView } from '@app/ui/query-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Hint } from '@app/ui/words';
import type { Fair, FairEntry } from '@contract/job-fairs';
import { FAIR, FAIR_COMPANIES, FAIR_JOBS, FairRow, TICKET, WithFair } from './fair-parts';

function EnterBar({
  fair,
  role,
  jobIds,
}: { fair: Fair } & Pick<FairEntry, 'role' | 'jobIds'>): ReactElement {
  const { id, myRole, phase } = fair;
  const enter = useApiMutation('POST /api/consumer-oc/Recruit/InsertRecruitRecord', {
    invalidates: [FAIR, FAIR_JOBS, FAIR_COMPANIES, TICKET],
    onSuccess: () => redirect('fairTicket', { id }),
  });
  const submit = (): void =>
    enter.mutate({ body: { id, role, jobIds, sharerId: asId(stored.shareId.get()) } });
  const openText = myRole ? '保存' : '确认报名';
  return (
    <SubmitBar disabled={phase === 'ended'} loading={enter.isPending} onPress={submit}>
      {phase === 'ended' ? '招聘会已结束' : openText}
    </SubmitBar>
  );
}

function SeekerEntry({ fair }: { fair: Fair }): ReactElement {
  return (
    <WithResume>
      {(resume) => (
        <>
          <Stack inset>
            <FairRow fair={fair} />
            <Section title="确认简历" moreText="修改" onMore={() => void navigate('resume')}>
              <MediaRow
                title={resume.name}
                details={[summarise(resume), `完整度 ${resume.completeness}%`]}
              />
            </Section>
            <Hint>报名不会把简历交给任何企业，投递时才会。</Hint>
          </Stack>
          <EnterBar fair={fair} role="seeker" jobIds={[]} />
        </>
      )}
    </WithResume>
  );
}

function CompanyEntry({ fair }: { fair: Fair }): ReactElement {
  const own = useApiQuery(MY_VACANCIES, { query: { PageSize: 100 } });
  const brought = useApiQuery(TICKET, { query: { id: fair.id } }, { enabled: fair.myRole !== null })
    .data?.jobIds;
  const [picked, setPicked] = useState<string[]>();
  const open = own.data?.items.filter(({ state, isUp }) => state === 'approved' && isUp) ?? [];
  const openIds = open.map(({ id }) => id);
  // A job may have been taken down since it was ticked.
  const jobIds = (picked ?? brought ?? openIds).filter((id) => openIds.includes(id));
  const pick = (id: string, isOn: boolean): void =>
    setPicked([...jobIds.filter((other) => other !== id), ...(isOn ? [id] : [])]);
  return (
    <QueryView query={own}>
      {() => (
        <>
          <Stack inset>
            <FairRow fair={fair} />
            <Card>
              <Section
                title="带去的职位"
                moreText="管理"
                onMore={() => void navigate('myVacancies')}
              >
                {open[0] ? (
                  <Hint>{open[0].company.name}</Hint>
                ) : (
                  <Hint>还没有正在招聘的职位，请先发布并等待审核。</Hint>
                )}
                {open.map(({ id, title }) => (
                  <Checkbox
                    key={id}
                    label={title}
                    checked={jobIds.includes(id)}
                    onChange={(isOn) => pick(id, isOn)}
                  />
                ))}
              </Section>
            </Card>
          </Stack>
          <EnterBar fair={fair} role="company" jobIds={jobIds} />
        </>
      )}
    </QueryView>
  );
}

export function EntryScreen({ id, role }: { id: string; role?: string }): ReactElement {
  return (
    <WithFair id={id}>
      {(fair) =>
        (fair.myRole ?? role) === 'company' ? (
          <RecruiterOnly needs="fair.join">
            <CompanyEntry fair={fair} />
          </RecruiterOnly>
        ) : (
          <SeekerEntry fair={fair} />
        )
      }
    </WithFair>
  );
}
