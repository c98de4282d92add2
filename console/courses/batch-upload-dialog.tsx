import { CloudUploadOutlined } from '@ant-design/icons';
import { Button, Flex, Modal, Tag, Typography } from 'antd';
import type { ReactElement } from 'react';
import { DropZone } from '../files/drop-zone';
import { UploadMeter } from '../files/upload-meter';
import { formatBytes } from '../lib/format';
import { SortableList } from '../ui/sortable-list';
import { useConfirmDiscard } from '../ui/unsaved-changes';
import type { EntryDialogProps } from './entry-props';
import { useBatchUpload } from './use-batch-upload';

const ACCEPTED = 'video/*,audio/*,.mp4,.mov,.m4a,.pdf';

/** Makes a lesson of each of several files. */
export function BatchUploadDialog({ params, title, onClose }: EntryDialogProps): ReactElement {
  const { items, isRunning, pick, setItems, start } = useBatchUpload(params);
  const confirmDiscard = useConfirmDiscard();
  const waitingCount = items.filter(({ isAdded }) => !isAdded).length;
  const isDone = items.length > 0 && waitingCount === 0;
  const startText = items.some(({ error }) => error) && !isRunning ? '重试' : '开始上传';

  return (
    <Modal
      open
      title={`往“${title}”里批量添加课时`}
      width={640}
      okText={isDone ? '完成' : startText}
      okButtonProps={{ disabled: items.length === 0 }}
      cancelText="关闭"
      confirmLoading={isRunning}
      onOk={isDone ? onClose : start}
      onCancel={() => confirmDiscard(waitingCount > 0, onClose)}
    >
      <Flex vertical gap={16}>
        <DropZone multiple accept={ACCEPTED} disabled={isRunning} onPick={pick}>
          <CloudUploadOutlined aria-hidden />
          点击选择多个视频、音频或 PDF，或拖到这里
          <Typography.Text type="secondary">每个文件成为一个课时，以文件名为名称</Typography.Text>
        </DropZone>
        <SortableList
          items={items}
          keyOf={({ key }) => key}
          labelOf={({ file }) => file.name}
          disabled={isRunning}
          onReorder={setItems}
        >
          {({ file, progress, error, isAdded }, handle, index) => (
            <>
              <Flex align="center" gap={8}>
                {!isAdded && handle}
                <Typography.Text ellipsis style={{ flex: 1 }}>
                  {file.name}
                </Typography.Text>
                <Typography.Text type="secondary">{formatBytes(file.size)}</Typography.Text>
                {isAdded ? (
                  <Tag color="success">已添加</Tag>
                ) : (
                  <Button
                    type="link"
                    size="small"
                    disabled={isRunning}
                    onClick={() => setItems(items.toSpliced(index, 1))}
                  >
                    去掉
                  </Button>
                )}
              </Flex>
              {progress && <UploadMeter progress={progress} />}
              {error && (
                <Typography.Text type="danger" role="alert">
                  {error}
                </Typography.Text>
              )}
            </>
          )}
        </SortableList>
      </Flex>
    </Modal>
  );
}
