import { Progress, Typography } from 'antd';
import type { ReactElement } from 'react';
import { formatBytes, formatSpan } from '../lib/format';
import type { UploadProgress } from './upload-file';

export const percentOf = ({ sentBytes, totalBytes }: UploadProgress): number =>
  Math.floor((sentBytes / Math.max(1, totalBytes)) * 100);

function describe({ phase, sentBytes, totalBytes, bytesPerSecond }: UploadProgress): string {
  if (phase === 'checking') return '已传完，正在检查文件…';
  const amount = `${formatBytes(sentBytes)} / ${formatBytes(totalBytes)}`;
  if (phase === 'reconnecting') return `${amount} · 连接中断，恢复后会自动继续`;
  if (bytesPerSecond === 0) return amount;
  const remainingMs = ((totalBytes - sentBytes) / bytesPerSecond) * 1000;
  return `${amount} · 每秒 ${formatBytes(bytesPerSecond)} · 还需约 ${formatSpan(remainingMs)}`;
}

export function UploadMeter({ progress }: { progress: UploadProgress }): ReactElement {
  const isWaiting = progress.phase === 'reconnecting';
  return (
    <div>
      <Progress
        aria-label="上传进度"
        percent={percentOf(progress)}
        status={isWaiting ? 'normal' : 'active'}
      />
      <Typography.Text type={isWaiting ? 'warning' : 'secondary'}>
        {describe(progress)}
      </Typography.Text>
    </div>
  );
}
