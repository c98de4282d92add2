import { type ReactElement, useState } from 'react';
import { FeedList } from '@app/features/posts/feed-list';
import { ProductCard } from '@app/features/products/product-card';
import { NeighbourList } from '@app/features/relations/neighbour-list';
import { usePagedQuery } from '@app/lib/queries';
import { EmptyState } from '@app/ui/empty-state';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK } from '@app/ui/stack';
import { Tabs } from '@app/ui/tabs';
import type { CommunityProfile } from '@contract/posts';

interface Owner {
  id: string;
}

function Posts(filter: Owner): ReactElement {
  return (
    <FeedList
      name="written"
      filter={filter}
      empty={<EmptyState icon="message" title="还没有动态" />}
    />
  );
}

function Collections(filter: Owner): ReactElement {
  return (
    <FeedList
      name="collected"
      filter={filter}
      empty={<EmptyState icon="star" title="还没有收藏" />}
    />
  );
}

function Courses(query: Owner): ReactElement {
  return (
    <PagedList
      query={usePagedQuery('GET /api/consumer-uc/PcCampusApp/GetStudyCoursePageList', { query })}
      className={INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(product) => <ProductCard product={product} />}
      empty={<EmptyState icon="course" title="还没有在学的课程" />}
    />
  );
}

function Follows(query: Owner): ReactElement {
  const people = usePagedQuery('GET /api/consumer-uc/PcCampusApp/MyAttentionPageList', { query });
  return <NeighbourList query={people} empty="还没有关注别人" />;
}

function Fans(query: Owner): ReactElement {
  const people = usePagedQuery('GET /api/consumer-uc/PcCampusApp/MyFansPageList', { query });
  return <NeighbourList query={people} empty="还没有粉丝" />;
}

const TABS = [
  { value: 'posts', label: '动态', Content: Posts, isStudy: false },
  { value: 'collections', label: '收藏', Content: Collections, isStudy: true },
  { value: 'courses', label: '课程', Content: Courses, isStudy: true },
  { value: 'follows', label: '关注', Content: Follows, isStudy: false },
  { value: 'fans', label: '粉丝', Content: Fans, isStudy: false },
];

export function PersonTabs({
  person,
  isMe,
}: {
  person: CommunityProfile;
  isMe: boolean;
}): ReactElement {
  const [chosen, setChosen] = useState('posts');
  const { Content = Posts, isStudy } = TABS.find(({ value }) => value === chosen) ?? {};
  const isHidden = isStudy && !isMe && !person.showsStudy;
  return (
    <>
      <Tabs
        sticky
        scrollable={false}
        label="主页内容"
        options={TABS}
        value={chosen}
        onChange={setChosen}
      />
      {isHidden ? (
        <EmptyState icon="lock" title="对方没有公开这些内容" />
      ) : (
        <Content id={person.id} />
      )}
    </>
  );
}
