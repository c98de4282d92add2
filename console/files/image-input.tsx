import { PictureOutlined } from '@ant-design/icons';
import { Button, Flex, Progress, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useImageUrl } from '../lib/session';
import type { InputProps } from '../ui/inputs';
import { DropZone } from './drop-zone';
import styles from './files.module.css';
import { percentOf } from './upload-meter';
import { useUpload } from './use-upload';

export const IMAGE_TYPES = 'image/jpeg,image/png,image/gif,image/webp,image/avif';

const HEIGHT = 108;
const MAX_WIDTH = 288;

interface ImageInputProps extends InputProps<string | null> {
  /** Width over height, as the app crops it. */
  ratio?: number;
  hint?: ReactNode;
}

/** Holds the id of a public image. */
export function ImageInput(props: ImageInputProps): ReactElement {
  const { id, value, onChange, disabled, ratio = 1, hint } = props;
  const imageUrl = useImageUrl();
  const { state, start, cancel } = useUpload('public', (image) => onChange?.(image.id));
  const isRunning = state.status === 'running';
  const width = Math.min(MAX_WIDTH, Math.round(HEIGHT * ratio));

  function content(): ReactNode {
    if (isRunning) return <Progress type="circle" size={48} percent={percentOf(state.progress)} />;
    if (value) return <img className={styles.preview} src={imageUrl(value, 512)} alt="更换图片" />;
    return (
      <>
        <PictureOutlined aria-hidden />
        上传图片
      </>
    );
  }

  return (
    <Flex vertical gap={4}>
      <Flex align="flex-end" gap={4} wrap>
        <DropZone
          id={id}
          accept={IMAGE_TYPES}
          disabled={disabled === true || isRunning}
          style={{ width, maxWidth: '100%', aspectRatio: ratio, padding: 0 }}
          onPick={([file]) => file && start(file)}
        >
          {content()}
        </DropZone>
        {isRunning && (
          <Button type="link" size="small" onClick={cancel}>
            取消上传
          </Button>
        )}
        {value && !isRunning && !disabled && (
          <Button type="link" size="small" onClick={() => onChange?.(null)}>
            移除图片
          </Button>
        )}
      </Flex>
      {state.status === 'failed' && (
        <Typography.Text type="danger" role="alert">
          {state.error.message}
        </Typography.Text>
      )}
      {hint && <Typography.Text type="secondary">{hint}</Typography.Text>}
    </Flex>
  );
}
