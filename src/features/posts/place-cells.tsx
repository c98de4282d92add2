import { type ReactElement, useState } from 'react';
import { CIRCLE, MY_CIRCLES, TOPIC, TOPICS } from '@app/features/circles/circle-queries';
import { navigate } from '@app/lib/navigation';
import { type PagedQuery, useApiQuery, usePagedQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { Sheet } from '@app/ui/sheet';

export interface Place {
  circleId?: string;
  topicId?: string;
}

interface PlaceCellProps {
  noun: string;
  chosenName: string | undefined;
  choices: PagedQuery<{ id: string; name: string }>;
  empty: ReactElement;
  onChoose: (id: string | undefined) => void;
}

function PlaceCell({ noun, chosenName, choices, empty, onChoose }: PlaceCellProps): ReactElement {
  const [isOpen, setOpen] = useState(false);

  function choose(id: string | undefined): void {
    setOpen(false);
    onChoose(id);
  }

  return (
    <>
      <Cell title={noun} value={chosenName ?? '不选'} onPress={() => setOpen(true)} />
      <Sheet open={isOpen} title={`选择${noun}`} onClose={() => setOpen(false)}>
        <Cell title={`不选${noun}`} onPress={() => choose(undefined)} />
        <PagedList
          query={choices}
          keyOf={({ id }) => id}
          renderItem={({ id, name }) => <Cell title={name} onPress={() => choose(id)} />}
          empty={empty}
        />
      </Sheet>
    </>
  );
}

/** Chooses the topic and the circle of a new post. */
export function PlaceCells(props: {
  place: Place;
  onChange: (change: Place) => void;
}): ReactElement {
  const {
    place: { circleId = '', topicId = '' },
    onChange,
  } = props;
  const topic = useApiQuery(TOPIC, { query: { id: topicId } }, { enabled: topicId !== '' });
  const circle = useApiQuery(CIRCLE, { query: { id: circleId } }, { enabled: circleId !== '' });
  const toCircles = { text: '去发现圈子', onPress: () => void navigate('circles') };
  return (
    <CellGroup>
      <PlaceCell
        noun="话题"
        chosenName={topic.isError ? '已关闭' : topic.data?.name}
        choices={usePagedQuery(TOPICS)}
        empty={<EmptyState compact title="学校还没有开设话题" />}
        onChoose={(id) => onChange({ topicId: id })}
      />
      <PlaceCell
        noun="圈子"
        chosenName={circle.isError ? '已关闭' : circle.data?.name}
        choices={usePagedQuery(MY_CIRCLES)}
        empty={<EmptyState compact icon="users" title="还没有加入圈子" action={toCircles} />}
        onChoose={(id) => onChange({ circleId: id })}
      />
    </CellGroup>
  );
}
