import { useMutation } from '@tanstack/react-query';
import { Button, Flex, InputNumber, Typography } from 'antd';
import type { ReactElement } from 'react';
import { webAddress } from '@contract/common';
import type { InputProps } from '../ui/inputs';
import { readDurationMs } from './media';

/** Holds milliseconds, typed as minutes and seconds or read from the media at `url`. */
export function DurationInput({
  id,
  value,
  onChange,
  url,
}: InputProps<number | null> & { url: string }): ReactElement {
  const read = useMutation({ mutationFn: readDurationMs });
  const totalSeconds = Math.round((value ?? 0) / 1000);
  const minutes = Math.floor(totalSeconds / 60);
  const seconds = totalSeconds % 60;
  const change = (newMinutes: number | null, newSeconds: number | null): void =>
    onChange?.(((newMinutes ?? 0) * 60 + (newSeconds ?? 0)) * 1000 || null);
  const shared = { min: 0, precision: 0, style: { width: 110 } };
  const hasFailed = read.data === null && read.variables === url && !value;

  return (
    <Flex vertical gap={4}>
      <Flex gap={8} wrap>
        <InputNumber<number>
          {...shared}
          id={id}
          suffix="分"
          value={value ? minutes : null}
          onChange={(typed) => change(typed, seconds)}
        />
        <InputNumber<number>
          {...shared}
          aria-label="秒"
          suffix="秒"
          max={59}
          value={value ? seconds : null}
          onChange={(typed) => change(minutes, typed)}
        />
        <Button
          disabled={!webAddress.safeParse(url).success}
          loading={read.isPending}
          onClick={() =>
            read.mutate(url, { onSuccess: (durationMs) => durationMs && onChange?.(durationMs) })
          }
        >
          从网址读取
        </Button>
      </Flex>
      <Typography.Text type={hasFailed ? 'danger' : 'secondary'}>
        {hasFailed
          ? '读不到时长。请确认网址能打开，或手动填写。'
          : '用来计算学习进度。不填则以学员播放时测得的为准。'}
      </Typography.Text>
    </Flex>
  );
}
