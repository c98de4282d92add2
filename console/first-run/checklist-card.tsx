import { CheckOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Progress, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Checklist } from '@contract/first-run';
import { useApiMutation } from '../lib/queries';
import { useCan } from '../lib/session';
import { ACTION_BLUE } from '../ui/theme';
import styles from './checklist.module.css';
import { STEPS } from './steps';

type StepProps = Checklist['steps'][number] & { number: number };

function Step({ step, isDone, number }: StepProps): ReactElement {
  const { title, hint, path, permission } = STEPS[step];
  const mayDoIt = useCan(permission);
  return (
    <li className={styles.step}>
      <span className={isDone ? styles.tick : styles.number}>
        {isDone ? <CheckOutlined aria-label="已完成" /> : number}
      </span>
      <div>
        {mayDoIt ? <Link to={path}>{title}</Link> : title}
        <div className={styles.hint}>{mayDoIt || isDone ? hint : '请有权限的同事来完成'}</div>
      </div>
    </li>
  );
}

export function ChecklistCard({ steps }: Pick<Checklist, 'steps'>): ReactElement {
  const dismissal = useApiMutation('PUT /api/admin/first-run/dismissal');
  const doneCount = steps.filter(({ isDone }) => isDone).length;

  const progress = (
    <Flex align="center" gap={12}>
      <Progress
        aria-label="开校进度"
        percent={(100 * doneCount) / steps.length}
        showInfo={false}
        strokeColor={ACTION_BLUE}
        style={{ width: 100, margin: 0 }}
      />
      <Typography.Text type="secondary">
        已完成 {doneCount} / {steps.length}
      </Typography.Text>
      <Button
        type="text"
        size="small"
        loading={dismissal.isPending}
        onClick={() => dismissal.mutate({ body: { isDismissed: true } })}
      >
        不再显示
      </Button>
    </Flex>
  );

  return (
    <Card title="开校清单" extra={progress} style={{ flex: '2 1 540px' }}>
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <Step key={step.step} {...step} number={index + 1} />
        ))}
      </ol>
    </Card>
  );
}
