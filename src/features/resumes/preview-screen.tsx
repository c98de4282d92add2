import type { ReactElement } from 'react';
import { saveDownload } from '@app/features/personal-data/save-download';
import { useApiMutation } from '@app/lib/queries';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { WithResume } from './own-resume';
import { ResumeView } from './resume-view';

export function PreviewScreen(): ReactElement {
  const exporting = useApiMutation('POST /api/consumer-uc/Talent/ExportTalent', {
    onSuccess: (download) => saveDownload(download, 'pdf'),
  });
  return (
    <WithResume>
      {(resume) => (
        <>
          <Stack inset>
            <ResumeView resume={resume} />
          </Stack>
          <SubmitBar loading={exporting.isPending} onPress={() => exporting.mutate(undefined)}>
            导出 PDF
          </SubmitBar>
        </>
      )}
    </WithResume>
  );
}
