import type { ReactElement } from 'react';
import { SkillScreen } from '@app/features/resumes/skill-screen';
import { Page } from '@app/features/shell/page';
import { useRouteParams } from '@app/lib/navigation';

export default function ResumeSkillPage(): ReactElement {
  const { id } = useRouteParams('resumeSkill');
  return (
    <Page title="专业技能" login>
      <SkillScreen id={id} />
    </Page>
  );
}
