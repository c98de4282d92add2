import { Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { formatTime } from '../lib/format';
import styles from './desk.module.css';

interface BubbleProps {
  name: string;
  time: string;
  isFromStaff: boolean;
  children: ReactNode;
}

export function Bubble({ name, time, isFromStaff, children }: BubbleProps): ReactElement {
  return (
    <Flex vertical gap={2} align={isFromStaff ? 'flex-end' : 'flex-start'}>
      <Typography.Text type="secondary">
        {name} {formatTime(time)}
      </Typography.Text>
      <div className={`${styles.bubble} ${isFromStaff ? styles.ours : ''}`}>{children}</div>
    </Flex>
  );
}
