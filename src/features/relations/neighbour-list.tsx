import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import type { PagedQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { EmptyState } from '@app/ui/empty-state';
import { MediaRow } from '@app/ui/media-row';
import { PagedList } from '@app/ui/paged-list';
import { INSET_STACK } from '@app/ui/stack';
import type { Neighbour } from '@contract/relations';
import { FollowButton } from './follow-button';

export function NeighbourRow({ person }: { person: Neighbour }): ReactElement {
  const { id, name, avatarId, sex, signature, isFollowed } = person;
  return (
    <MediaRow
      leading={<Avatar name={name} fileId={avatarId} sex={sex} />}
      title={name}
      details={[signature]}
      trailing={<FollowButton id={id} isFollowed={isFollowed} />}
      onPress={() => void navigate('person', { id })}
    />
  );
}

export function NeighbourList({
  query,
  empty,
}: {
  query: PagedQuery<Neighbour>;
  empty: string;
}): ReactElement {
  return (
    <PagedList
      query={query}
      className={INSET_STACK}
      keyOf={({ id }) => id}
      renderItem={(person) => <NeighbourRow person={person} />}
      empty={<EmptyState icon="users" title={empty} />}
    />
  );
}
