import { type ReactElement, useEffect, useRef, useState } from 'react';
import { ScheduleBar } from '@app/features/campaigns/parts';
import { PrizeList, PRIZES } from '@app/features/prizes/prize-list';
import { navigate } from '@app/lib/navigation';
import { usePageTitle } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { invalidateCalls } from '@app/lib/query-client';
import { randomString } from '@app/lib/random';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { Dialog } from '@app/ui/dialog';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Hint, Paragraph } from '@app/ui/words';
import type { Draw, Lottery } from '@contract/lotteries';
import { CHANCES, TaskList } from './task-list';
import { angleTo, SPIN_MS, Wheel } from './wheel';

const LOTTERY = 'GET /api/consumer-oc/LuckDraw/GetLuckDrawPrizeList';

function Result({
  draw,
  name,
  onClose,
}: {
  draw: Draw;
  name?: string;
  onClose: () => void;
}): ReactElement {
  const { prizeId } = draw;
  const claim = (id: string): void => {
    onClose();
    void navigate('prize', { id });
  };
  const action = prizeId
    ? { text: '去领取', onPress: () => claim(prizeId) }
    : { text: '知道了', onPress: onClose };
  return (
    <Dialog
      open
      title={prizeId ? '中奖了' : '这次没有抽中'}
      actions={[{ ...action, primary: true }]}
      onClose={onClose}
    >
      {name ?? '谢谢参与'}
    </Dialog>
  );
}

function Game({ lottery: { id, slots, phase } }: { lottery: Lottery }): ReactElement {
  const left = useApiQuery(CHANCES, { query: { id } }).data?.left;
  const [angle, setAngle] = useState(0);
  const [result, setResult] = useState<{ draw: Draw; isShown: boolean }>();
  // Kept until an answer comes, so that trying again after a lost one costs no second chance.
  const requestKey = useRef(randomString(24));
  const draw = useApiMutation('GET /api/consumer-oc/LuckDraw/GetLuckDrawResult', {
    invalidates: [CHANCES],
    onSuccess(drawn) {
      requestKey.current = randomString(24);
      const index = slots.findIndex((slot) => slot.id === drawn.slotId);
      setAngle(angleTo(index < 0 ? slots.length : index, slots.length + 1, angle));
      setResult({ draw: drawn, isShown: false });
    },
  });
  const isSpinning = result?.isShown === false;

  useEffect(() => {
    if (!isSpinning) return undefined;
    const timer = setTimeout(() => {
      setResult((latest) => latest && { ...latest, isShown: true });
      void invalidateCalls(LOTTERY, PRIZES);
    }, SPIN_MS);
    return () => clearTimeout(timer);
  }, [isSpinning]);

  return (
    <Card>
      <Wheel names={[...slots.map(({ name }) => name), '谢谢参与']} angle={angle} />
      <Button
        block
        size="large"
        disabled={phase !== 'running' || !left}
        loading={draw.isPending || isSpinning}
        onPress={() => draw.mutate({ query: { id, requestKey: requestKey.current } })}
      >
        {left === 0 ? '机会用完了' : `抽奖（还有 ${left ?? '…'} 次）`}
      </Button>
      {result?.isShown && (
        <Result
          draw={result.draw}
          name={slots.find((slot) => slot.id === result.draw.slotId)?.name}
          onClose={() => setResult(undefined)}
        />
      )}
    </Card>
  );
}

function LotteryView({ lottery }: { lottery: Lottery }): ReactElement {
  const { id, title, slots, rules, winners } = lottery;
  usePageTitle(title);
  return (
    <>
      <ScheduleBar {...lottery} />
      <Stack inset>
        <Game lottery={lottery} />
        <TaskList lottery={lottery} />
        <CellGroup title="奖品与中奖率">
          {slots.map(({ name, odds, left, id: key }) => (
            <Cell
              key={key}
              title={name}
              value={left > 0 ? `${odds / 100}% · 剩 ${left} 份` : '已抽完'}
            />
          ))}
        </CellGroup>
        <Hint>转盘的格子大小不代表中奖率。一种奖品抽完后，其他奖品的中奖率不变。</Hint>
        {rules !== '' && (
          <Card>
            <Paragraph>{rules}</Paragraph>
          </Card>
        )}
        {winners.length > 0 && (
          <CellGroup title="最近中奖">
            {winners.map(({ name, prizeName, id: key }) => (
              <Cell key={key} title={name} value={prizeName} />
            ))}
          </CellGroup>
        )}
        <Section title="我的奖品">
          <PrizeList sourceId={id} />
        </Section>
      </Stack>
    </>
  );
}

export function LotteryScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(LOTTERY, { query: { id } })} noun="抽奖" icon="gift">
      {(lottery) => <LotteryView lottery={lottery} />}
    </RecordView>
  );
}
