import { type ReactElement, useState } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { formatDate } from '@app/lib/format-time';
import { Text, View } from '@app/platform/elements';
import { confirm, toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { EmptyState } from '@app/ui/empty-state';
import { Spinner } from '@app/ui/spinner';
import type { Sitting } from './engine/sitting';
import styles from './interruptions.module.scss';
import { useOutboxState, useSittingState } from './use-sitting';

const KEEP_OPEN = '本机存储空间已满，联网之前请不要关闭应用。';

/** Until when the server takes answers, in words. */
function useClosingTime(sitting: Sitting): string | undefined {
  const closesAt = useSittingState(sitting, ({ standing }) => standing?.closesAt);
  return closesAt ? formatDate(closesAt, 'M月D日 HH:mm') : undefined;
}

export function TakenOver({ sitting, title }: { sitting: Sitting; title: string }): ReactElement {
  const [isResuming, setResuming] = useState(false);

  async function takeBack(): Promise<void> {
    setResuming(true);
    await sitting.resume();
    setResuming(false);
    const { phase, error } = sitting.store.getState();
    if (phase === 'taken-over' && error) toast(errorMessage(error));
  }

  return (
    <View>
      <EmptyState
        icon="phone"
        title="已在其他设备或窗口上打开"
        description={`「${title}」同一时间只能在一处作答。回到这里，两边的作答会合在一起。`}
      />
      <View className={styles.actions}>
        <Button loading={isResuming} onPress={() => void takeBack()}>
          在这里继续
        </Button>
      </View>
    </View>
  );
}

export function HandingIn({ sitting }: { sitting: Sitting }): ReactElement {
  const { outbox } = sitting.parts;
  const saving = useOutboxState(sitting, (state) => state.saving);
  const hasTimeLeft = useSittingState(sitting, ({ phase }) => phase === 'answering');
  const closingTime = useClosingTime(sitting);

  async function askToCarryOn(): Promise<void> {
    const isSure = await confirm({
      title: '继续答题？',
      content: '如果刚才的交卷其实已经送达，之后的作答不会计分。联网后就能知道。',
      confirmText: '继续答题',
    });
    if (isSure) outbox.withdrawHandIn();
  }

  if (saving === 'saving' || saving === 'saved') {
    return (
      <View role="status" className={styles.waiting}>
        <Spinner size={24} />
        <Text className={styles.waitingText}>正在交卷</Text>
      </View>
    );
  }
  const deadline = closingTime ? `请在 ${closingTime} 之前联网，之后送达的作答不再计分。` : '';
  return (
    <View>
      <EmptyState
        icon="wifi-off"
        title={saving === 'local' ? '答卷已存在本机' : '答卷还没有保存'}
        description={`${saving === 'local' ? '' : KEEP_OPEN}联网后会自动交卷。${deadline}`}
      />
      <View className={styles.actions}>
        <Button
          onPress={() => void outbox.send().then((isSent) => isSent || toast('还是没有连上'))}
        >
          立即重试
        </Button>
        {hasTimeLeft && (
          <Button variant="text" onPress={() => void askToCarryOn()}>
            先不交，继续答题
          </Button>
        )}
      </View>
    </View>
  );
}

/** It never hands in by itself: the phone's clock may be wrong, or staff may yet add time. */
export function TimeUp({ sitting }: { sitting: Sitting }): ReactElement {
  const saving = useOutboxState(sitting, (state) => state.saving);
  const closingTime = useClosingTime(sitting) ?? '';
  const descriptions = {
    saved: `作答已全部保存，将在 ${closingTime} 自动交卷，也可以现在就交。`,
    saving: '正在保存最后的作答。',
    local: `还有作答只存在本机。请在 ${closingTime} 之前联网，它们仍会计分。`,
    unstored: `${KEEP_OPEN}在 ${closingTime} 之前联网，作答仍会计分。`,
  };

  async function handIn(): Promise<void> {
    if (!(await sitting.handInAtTimeUp())) toast('还没有连上，联网后再试。到时间也会自动交卷');
  }

  return (
    <EmptyState
      icon="clock"
      title="考试时间到"
      description={descriptions[saving]}
      action={{ text: '交卷并查看成绩', onPress: () => void handIn() }}
    />
  );
}
