import { type ReactElement, useState } from 'react';
import { TOPIC } from '@app/features/circles/circle-queries';
import { TopicRow } from '@app/features/circles/place-rows';
import { FeedList } from '@app/features/posts/feed-list';
import { PublishButton } from '@app/features/posts/publish-button';
import { useShareCard } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import { Hint } from '@app/ui/words';
import type { Topic } from '@contract/circles';

const SORTS = [
  { value: 'hot', label: '最热' },
  { value: 'new', label: '最新' },
] as const;

function TopicDetails({ topic }: { topic: Topic }): ReactElement {
  const { id: topicId, name, intro } = topic;
  const [sort, setSort] = useState<'hot' | 'new'>('hot');
  useShareCard({ title: `# ${name}` });
  return (
    <>
      <Stack inset>
        <TopicRow isHeader topic={topic} />
        {intro && <Hint>{intro}</Hint>}
      </Stack>
      <Tabs sticky label="排序" options={SORTS} value={sort} onChange={setSort} />
      <FeedList
        key={sort}
        name="recommended"
        filter={{ topicId, sort }}
        empty={<EmptyState icon="message" title="这个话题还没有动态" description="来发第一条吧" />}
      />
      <PublishButton topicId={topicId} />
    </>
  );
}

export function TopicScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(TOPIC, { query: { id } })} noun="话题" icon="message">
      {(topic) => <TopicDetails topic={topic} />}
    </RecordView>
  );
}
