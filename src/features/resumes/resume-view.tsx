import type { ReactElement } from 'react';
import { saveDownload } from '@app/features/personal-data/save-download';
import { api } from '@app/lib/api';
import { errorMessage } from '@app/lib/api-error';
import { formatFileSize } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { toast } from '@app/platform/feedback';
import { Cell, CellGroup } from '@app/ui/cell';
import { Tag } from '@app/ui/tag';
import type { Attachment, Resume } from '@contract/resumes';
import { ResumeHeader, ResumeSections } from './resume-sections';

export function openAttachment({ id, name: fileName, format }: Attachment): void {
  api('GET /api/consumer-uc/Talent/GetAttachmentUrl', { query: { id } }, { hint: true }).then(
    ({ url }) => saveDownload({ url, fileName }, format, '打开'),
    (error: unknown) => toast(errorMessage(error)),
  );
}

/** A resume as a recruiter reads it: cards, for a `Stack`. */
export function ResumeView({ resume }: { resume: Resume }): ReactElement {
  const { awards, attachments } = resume;
  return (
    <>
      <ResumeHeader resume={resume} />
      {awards.length > 0 && (
        <CellGroup title="本校证书">
          {awards.map(({ id, title, holderName, issuedOn, number }) => (
            <Cell
              key={id}
              title={title}
              description={`${holderName} · ${issuedOn}`}
              trailing={<Tag tone="success">学校已核验</Tag>}
              onPress={() => void navigate('certificate', { number })}
            />
          ))}
        </CellGroup>
      )}
      <ResumeSections resume={resume} />
      {attachments.length > 0 && (
        <CellGroup title="附件简历">
          {attachments.map((file) => (
            <Cell
              key={file.id}
              icon="article"
              title={file.name}
              value={formatFileSize(file.sizeBytes)}
              onPress={() => openAttachment(file)}
            />
          ))}
        </CellGroup>
      )}
    </>
  );
}
