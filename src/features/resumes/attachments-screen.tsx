import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { callApi } from '@app/lib/api';
import { ApiError, errorMessage } from '@app/lib/api-error';
import { formatFileSize } from '@app/lib/format';
import { useApiMutation } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { confirm, toast } from '@app/platform/feedback';
import { chooseFile } from '@app/platform/file-choice';
import type { ChosenFile } from '@app/platform/file-choice/types';
import { EmptyState } from '@app/ui/empty-state';
import { Icon } from '@app/ui/icon';
import { IconButton } from '@app/ui/icon-button';
import { MediaRow } from '@app/ui/media-row';
import { Stack } from '@app/ui/stack';
import { SubmitBar } from '@app/ui/submit-bar';
import { Hint } from '@app/ui/words';
import type { Attachment, RESUME_LIMITS } from '@contract/resumes';
import { CHANGING, RESUME, WithResume } from './own-resume';
import { openAttachment } from './resume-view';

const MAX_COUNT: typeof RESUME_LIMITS.attachments = 3;
const MAX_MEGABYTES: typeof RESUME_LIMITS.attachmentMegabytes = 10;

async function upload(file: ChosenFile): Promise<void> {
  if (file.sizeBytes > MAX_MEGABYTES * 1024 * 1024)
    throw new ApiError(413, `附件不能超过 ${MAX_MEGABYTES} MB`);
  await callApi('POST /api/consumer-uc/Talent/UploadAttachment', {
    query: { name: file.name },
    bytes: await file.read(),
  });
  await invalidateCalls(RESUME);
}

function AttachmentRow({ file }: { file: Attachment }): ReactElement {
  const remove = useApiMutation('DELETE /api/consumer-uc/Talent/DeleteAttachment', CHANGING);

  async function askToRemove(): Promise<void> {
    const question = {
      title: `删除“${file.name}”？`,
      content: '已投递的企业也将看不到它。',
      confirmText: '删除',
      danger: true,
    };
    if (await confirm(question)) remove.mutate({ query: { id: file.id } });
  }

  return (
    <MediaRow
      leading={<Icon name={file.format === 'pdf' ? 'pdf' : 'article'} size={28} />}
      title={file.name}
      details={[formatFileSize(file.sizeBytes)]}
      trailing={
        <IconButton icon="trash" label={`删除${file.name}`} onPress={() => void askToRemove()} />
      }
      onPress={() => openAttachment(file)}
    />
  );
}

export function AttachmentsScreen(): ReactElement {
  const uploading = useMutation({
    mutationFn: upload,
    onError: (error) => toast(errorMessage(error)),
  });
  const pick = (): void =>
    void chooseFile?.(['pdf', 'doc', 'docx']).then((file) => file && uploading.mutate(file));
  return (
    <WithResume>
      {({ attachments }) => (
        <>
          <Stack inset>
            {attachments.map((file) => (
              <AttachmentRow key={file.id} file={file} />
            ))}
            {attachments.length === 0 && <EmptyState icon="article" title="还没有附件" />}
            <Hint
              centred
            >{`PDF 或 Word，最多 ${MAX_COUNT} 份，每份不超过 ${MAX_MEGABYTES} MB。能看你简历的企业也能打开附件。`}</Hint>
            {!chooseFile && <Hint centred>这里不能选择文件，请在手机网页或微信小程序里上传。</Hint>}
          </Stack>
          {chooseFile && (
            <SubmitBar
              disabled={attachments.length >= MAX_COUNT}
              loading={uploading.isPending}
              onPress={pick}
            >
              上传附件
            </SubmitBar>
          )}
        </>
      )}
    </WithResume>
  );
}
