import { useRef, type ReactElement } from 'react';
import { useListState } from '../ui/list-state';
import { CompletionList } from './completion-list';
import { DropOutCard } from './drop-out-card';
import { TrendCard } from './trend-card';

export function Reports(): ReactElement {
  const [state, changeState] = useListState(true);
  const dropOutPlace = useRef<HTMLDivElement>(null);

  function showDropOut(course: string): void {
    changeState({ course });
    dropOutPlace.current?.scrollIntoView({ behavior: 'smooth', block: 'start' });
  }

  return (
    <>
      <TrendCard />
      <CompletionList onChoose={showDropOut} />
      <div ref={dropOutPlace} style={{ scrollMarginTop: 72 }}>
        <DropOutCard chosenId={state.course} />
      </div>
    </>
  );
}
