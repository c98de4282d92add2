import { type ReactElement, useState } from 'react';
import { QuestionActions } from '@app/features/question-actions/question-actions';
import {
  AnswerCard,
  type CardCell,
  CURRENT_CELL_ID,
} from '@app/features/question-view/answer-card';
import { AnswerTools } from '@app/features/question-view/answer-tools';
import { Explanation } from '@app/features/question-view/explanation';
import { QuestionPane } from '@app/features/question-view/question-pane';
import { ReadingFrame } from '@app/features/question-view/reading-frame';
import { useSwipe } from '@app/features/question-view/use-swipe';
import { describeHiddenKey } from '@app/features/question-view/wording';
import { Pressable, View } from '@app/platform/elements';
import { TouchArea } from '@app/platform/elements/touch-area';
import { BottomBar } from '@app/ui/bottom-bar';
import { Button } from '@app/ui/button';
import { classNames } from '@app/ui/class-names';
import { EmptyState } from '@app/ui/empty-state';
import { Icon } from '@app/ui/icon';
import { Sheet as BottomSheet } from '@app/ui/sheet';
import type { Sheet, SheetItem } from '@contract/attempts';
import styles from './question-details.module.scss';
import { isMissed, type Place, useWalk, type Walk } from './use-walk';

function cellOf({ answer, section, result }: SheetItem): CardCell {
  const { position, isFlagged, response } = answer;
  return {
    position,
    section,
    isFlagged,
    state: result?.outcome ?? (response ? 'answered' : 'blank'),
  };
}

function Filter({ sheet, walk }: { sheet: Sheet; walk: Walk }): ReactElement {
  const choices = [
    { isWrongOnly: false, text: `全部 ${sheet.items.length}` },
    { isWrongOnly: true, text: `错题 ${sheet.items.filter(isMissed).length}` },
  ];
  // While every verdict is hidden, "no mistakes" would be untrue.
  const offered = sheet.items.some(({ result }) => result) ? choices : choices.slice(0, 1);
  return (
    <View role="tablist" label="查看范围" className={styles.filter}>
      {offered.map(({ isWrongOnly, text }) => (
        <Pressable
          key={text}
          role="tab"
          selected={isWrongOnly === walk.isWrongOnly}
          className={classNames(styles.choice, isWrongOnly === walk.isWrongOnly && styles.chosen)}
          onPress={() => walk.goTo({ isWrongOnly })}
        >
          {text}
        </Pressable>
      ))}
    </View>
  );
}

function Item({ sheet, item }: { sheet: Sheet; item: SheetItem }): ReactElement {
  const { question, answer, key, result, marks } = item;
  const { questionId, passageId } = question;
  return (
    <>
      <QuestionPane
        question={question}
        passage={passageId && sheet.passages[passageId]}
        caption={`第 ${answer.position + 1} 题 · ${marks} 分`}
        response={answer.response}
        shownKey={key}
      />
      <Explanation
        question={question}
        shownKey={key}
        hiddenReason={describeHiddenKey(sheet)}
        response={answer.response}
        result={result}
        spentMs={answer.spentMs}
        actions={key && <QuestionActions key={questionId} questionId={questionId} />}
      />
    </>
  );
}

function NoMistakes({ sheet, walk }: { sheet: Sheet; walk: Walk }): ReactElement {
  const isAllKnown = sheet.items.every(({ key }) => key);
  return (
    <EmptyState
      icon={isAllKnown ? 'check-circle' : 'lock'}
      title={isAllKnown ? '这次没有错题' : '答案未公布'}
      description={isAllKnown ? undefined : describeHiddenKey(sheet)}
      action={{ text: '查看全部题目', onPress: () => walk.goTo({ isWrongOnly: false }) }}
    />
  );
}

function Steps({ walk, onOpenCard }: { walk: Walk; onOpenCard: () => void }): ReactElement {
  const { index, items, step } = walk;
  return (
    <BottomBar>
      <Pressable
        label={`答题卡 ${index + 1} / ${items.length}`}
        className={styles.cardButton}
        onPress={onOpenCard}
      >
        <Icon name="grid" className={styles.cardIcon} />
        {`${index + 1} / ${items.length}`}
      </Pressable>
      <Button variant="outline" disabled={index === 0} onPress={() => step(-1)}>
        上一题
      </Button>
      <Button className={styles.next} disabled={index === items.length - 1} onPress={() => step(1)}>
        下一题
      </Button>
    </BottomBar>
  );
}

export function Analysis({ sheet, start }: { sheet: Sheet; start: Place }): ReactElement {
  const walk = useWalk(sheet.items, start);
  const swipe = useSwipe({ onPrevious: () => walk.step(-1), onNext: () => walk.step(1) });
  const [isCardOpen, setCardOpen] = useState(false);
  const item = walk.items[walk.index];

  function pick(position: number): void {
    setCardOpen(false);
    walk.goTo({ position });
  }

  const header = (
    <>
      <Filter sheet={sheet} walk={walk} />
      {item && <AnswerTools scratchKey={`${sheet.id}:${item.answer.position}`} />}
    </>
  );
  return (
    <ReadingFrame header={header}>
      <TouchArea className={styles.page} {...swipe}>
        {item ? <Item sheet={sheet} item={item} /> : <NoMistakes sheet={sheet} walk={walk} />}
      </TouchArea>
      {item && <Steps walk={walk} onOpenCard={() => setCardOpen(true)} />}
      <View>
        <BottomSheet
          open={isCardOpen}
          title="答题卡"
          scrollToId={CURRENT_CELL_ID}
          onClose={() => setCardOpen(false)}
        >
          <AnswerCard
            cells={walk.items.map(cellOf)}
            current={item?.answer.position}
            onPick={pick}
          />
        </BottomSheet>
      </View>
    </ReadingFrame>
  );
}
