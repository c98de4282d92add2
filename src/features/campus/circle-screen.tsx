import type { ReactElement } from 'react';
import { CIRCLE } from '@app/features/circles/circle-queries';
import { CircleRow } from '@app/features/circles/place-rows';
import { FeedList } from '@app/features/posts/feed-list';
import { PublishButton } from '@app/features/posts/publish-button';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { Hint } from '@app/ui/words';
import type { Circle } from '@contract/circles';
import { TopicStrip } from './shelves';

function CircleDetails({ circle }: { circle: Circle }): ReactElement {
  const { id, name, intro, isJoined } = circle;
  const topics = useApiQuery('GET /api/consumer-uc/PcCampusApp/GetCircleTopicPageList', {
    query: { id },
  });
  const description = isJoined ? '来发第一条吧' : '加入后可以发布';
  useShareCard({ title: name });
  return (
    <>
      <Stack inset>
        <CircleRow isHeader circle={circle} />
        {intro && <Hint>{intro}</Hint>}
        <CellGroup>
          <Cell icon="message" title="聊天室" onPress={() => void navigate('circleChat', { id })} />
        </CellGroup>
      </Stack>
      <TopicStrip topics={topics.data?.items} />
      <FeedList
        name="recommended"
        filter={{ circleId: id }}
        empty={<EmptyState icon="message" title="圈子里还没有动态" description={description} />}
      />
      {isJoined && <PublishButton circleId={id} />}
    </>
  );
}

export function CircleScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(CIRCLE, { query: { id } })} noun="圈子" icon="users">
      {(circle) => <CircleDetails circle={circle} />}
    </RecordView>
  );
}
