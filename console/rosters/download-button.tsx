import { DownloadOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';

interface DownloadButtonProps {
  save(): Promise<void>;
  children: string;
}

export function DownloadButton({ save, children }: DownloadButtonProps): ReactElement {
  const { message } = App.useApp();
  const download = (): void => void save().catch(() => message.error('下载失败，请检查网络后重试'));
  return (
    <Button icon={<DownloadOutlined aria-hidden />} onClick={download}>
      {children}
    </Button>
  );
}
