import { FolderOpenOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Flex, Modal, Spin, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { DropZone } from '../files/drop-zone';
import { api } from '../lib/api';
import { useConfirmDiscard } from '../ui/unsaved-changes';
import { ImportStep } from './import-step';
import { droppedFiles, pickedFiles, readFolder, type FoundFiles } from './read-folder';
import type { PlannedFolder } from './use-folder-import';

interface FolderImportProps {
  /** The course to add to. Without one, the folder becomes a new draft. */
  courseId?: string;
}

interface Choice extends FolderImportProps {
  found: Promise<FoundFiles>;
}

function FolderImport({
  courseId,
  onClose,
}: FolderImportProps & { onClose(): void }): ReactElement {
  const navigate = useNavigate();
  const shownCourseId = useMatch('/courses/:id/*')?.params.id;
  const { data, variables, error, isPending, mutate, reset } = useMutation({
    async mutationFn({ found, courseId: target }: Choice): Promise<PlannedFolder> {
      const folder = await readFolder(await found, courseId !== undefined);
      const body = { folder: folder.listing, courseId: target };
      const plan = await api('POST /api/admin/course-imports/plan', { body });
      return { folder, plan, courseId: target };
    },
  });

  if (data) {
    return (
      <ImportStep
        key={data.courseId}
        planned={data}
        onPickAnother={reset}
        onAddTo={(id) => mutate({ ...variables, courseId: id })}
        onDone={(id) => {
          onClose();
          if (id !== shownCourseId) void navigate(`/courses/${id}`);
        }}
      />
    );
  }

  return (
    <Flex vertical gap={12}>
      {error && <Alert showIcon type="error" title={error.message} />}
      <DropZone
        accept="folder"
        disabled={isPending}
        style={{ minHeight: 180 }}
        onPick={(files) => mutate({ courseId, found: Promise.resolve(pickedFiles(files)) })}
        onDrop={(dropped) => mutate({ courseId, found: droppedFiles(dropped) })}
      >
        {isPending ? <Spin /> : <FolderOpenOutlined aria-hidden />}
        {isPending ? '正在查看文件夹…' : '把整个文件夹拖到这里，或点击选择'}
        <Typography.Text type="secondary">先预览目录，确认后才开始上传</Typography.Text>
      </DropZone>
      <Typography.Text type="secondary">
        子文件夹成为章，里面的视频、音频、PDF
        和文本文件成为课时，按名称里的序号排列。名为“封面”的图片成为课程封面。
      </Typography.Text>
    </Flex>
  );
}

export function FolderImportButton({ courseId }: FolderImportProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const confirmDiscard = useConfirmDiscard();
  const close = (): void => setOpen(false);
  const title = courseId ? '从文件夹添加' : '从文件夹建课';

  return (
    <>
      <Button icon={<FolderOpenOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Modal
          open
          centered
          title={title}
          width={720}
          footer={null}
          mask={{ closable: false }}
          onCancel={() => confirmDiscard(false, close)}
        >
          <FolderImport courseId={courseId} onClose={close} />
        </Modal>
      )}
    </>
  );
}
