import { type ReactElement, useState } from 'react';
import { MyApplications } from '@app/features/applications/application-lists';
import { navigate } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { ProgressBar } from '@app/ui/progress-bar';
import { Shortcuts } from '@app/ui/shortcuts';
import { Stack } from '@app/ui/stack';
import { Switch } from '@app/ui/switch';
import { Tabs } from '@app/ui/tabs';
import { Hint } from '@app/ui/words';
import type { OwnResume } from '@contract/resumes';
import { CHANGING, WithResume } from './own-resume';
import { ResumeHeader, ResumeSections } from './resume-sections';

const TABS = [
  { value: 'resume', label: '简历' },
  { value: 'applications', label: '投递记录' },
];

function AwardChoices({
  resume: { awards, earnedAwards },
}: {
  resume: OwnResume;
}): ReactElement | null {
  const save = useApiMutation('POST /api/consumer-uc/Talent/UpdateTalent', CHANGING);
  if (earnedAwards.length === 0) return null;
  const shownIds = awards.map(({ id }) => id);

  function show(id: string, isShown: boolean): void {
    const others = shownIds.filter((other) => other !== id);
    save.mutate({ body: { shownCertificateIds: isShown ? [...others, id] : others } });
  }

  return (
    <CellGroup title="展示本校证书">
      {earnedAwards.map(({ id, title }) => (
        <Cell
          key={id}
          title={title}
          description="企业会看到“学校已核验”"
          trailing={
            <Switch
              label={`展示${title}`}
              checked={shownIds.includes(id)}
              onChange={(isOn) => show(id, isOn)}
            />
          }
        />
      ))}
    </CellGroup>
  );
}

function Overview({ resume }: { resume: OwnResume }): ReactElement {
  const { completeness, missing, isVisible } = resume;
  return (
    <Stack inset>
      <ResumeHeader isEditable resume={resume} />
      <Card>
        <Stack>
          <Hint>{`完整度 ${completeness}%${missing[0] ? `，接下来可以补上${missing[0]}` : ''}`}</Hint>
          <ProgressBar label="简历完整度" percent={completeness} />
          <Shortcuts
            items={[
              { label: '预览', icon: 'eye', onPress: () => void navigate('resumePreview') },
              { label: '附件', icon: 'article', onPress: () => void navigate('resumeAttachments') },
              {
                label: isVisible ? '已公开' : '未公开',
                icon: 'shield',
                onPress: () => void navigate('resumePrivacy'),
              },
              { label: '找工作', icon: 'jobs', onPress: () => void navigate('vacancies') },
            ]}
          />
        </Stack>
      </Card>
      <AwardChoices resume={resume} />
      <ResumeSections isEditable resume={resume} />
    </Stack>
  );
}

export function ResumeScreen({ tab: given }: { tab?: string }): ReactElement {
  const [tab, setTab] = useState(given === 'applications' ? given : 'resume');
  return (
    <>
      <Tabs sticky label="简历与投递" options={TABS} value={tab} onChange={setTab} />
      {tab === 'applications' ? (
        <MyApplications />
      ) : (
        <WithResume>{(resume) => <Overview resume={resume} />}</WithResume>
      )}
    </>
  );
}
