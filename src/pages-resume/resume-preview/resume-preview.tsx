import type { ReactElement } from 'react';
import { PreviewScreen } from '@app/features/resumes/preview-screen';
import { Page } from '@app/features/shell/page';

export default function ResumePreviewPage(): ReactElement {
  return (
    <Page title="简历预览" login>
      <PreviewScreen />
    </Page>
  );
}
