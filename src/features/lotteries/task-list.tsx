import type { ReactElement } from 'react';
import { ShareButton } from '@app/features/sharing/share-button';
import { navigate } from '@app/lib/navigation';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Button } from '@app/ui/button';
import { Cell, CellGroup } from '@app/ui/cell';
import { Tag } from '@app/ui/tag';
import type { Lottery, MyTask } from '@contract/lotteries';

export const CHANCES = 'GET /api/consumer-oc/LuckDraw/GetUserLuckDrawUserTimes';
const TASKS = 'GET /api/consumer-oc/ActivityTaskApp/UserTaskList';

const TASK_PAGES = {
  'check-in': 'dailyCheckIn',
  watch: 'shows',
  purchase: 'selectCourse',
} as const;

function TaskAction({ lottery, task }: { lottery: Lottery; task: MyTask }): ReactElement {
  const { kind, state } = task;
  const step = useApiMutation(
    state === 'offered'
      ? 'POST /api/consumer-oc/ActivityTaskApp/RecieveTask'
      : 'POST /api/consumer-oc/ActivityTaskApp/GrantLuckDrawUserTimesBySucceed',
    { invalidates: [TASKS, CHANCES] },
  );
  if (state === 'rewarded') return <Tag>已完成</Tag>;
  if (state !== 'taken') {
    return (
      <Button
        size="small"
        loading={step.isPending}
        onPress={() => step.mutate({ body: { id: lottery.id, kind } })}
      >
        {state === 'offered' ? '领任务' : '领机会'}
      </Button>
    );
  }
  if (kind === 'share') {
    return (
      <ShareButton content={{ shareType: 5, title: lottery.title }}>
        <Tag tone="brand">去分享</Tag>
      </ShareButton>
    );
  }
  return (
    <Button size="small" variant="secondary" onPress={() => void navigate(TASK_PAGES[kind])}>
      去完成
    </Button>
  );
}

export function TaskList({ lottery }: { lottery: Lottery }): ReactElement | null {
  const tasks = useApiQuery(TASKS, { query: { id: lottery.id } }, { staleTime: 0 }).data;
  if (!tasks?.length || lottery.phase !== 'running') return null;
  return (
    <CellGroup title="做任务，多抽几次">
      {tasks.map((task) => (
        <Cell
          key={task.kind}
          title={task.name}
          description={`${task.progress}/${task.target} ${task.unit} · 得 ${task.chances} 次机会`}
          trailing={<TaskAction lottery={lottery} task={task} />}
        />
      ))}
    </CellGroup>
  );
}
