import type { ReactElement } from 'react';
import { AttachmentsScreen } from '@app/features/resumes/attachments-screen';
import { Page } from '@app/features/shell/page';

export default function ResumeAttachmentsPage(): ReactElement {
  return (
    <Page title="附件简历" login>
      <AttachmentsScreen />
    </Page>
  );
}
