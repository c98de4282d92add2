import { type ReactElement, useState } from 'react';
import { dropFromFeeds } from '@app/features/posts/feed-queries';
import { BlockedCell, setBlocked } from '@app/features/relations/blocking';
import { FollowButton } from '@app/features/relations/follow-button';
import { useSession } from '@app/lib/auth';
import { formatCount } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { useToggle } from '@app/lib/use-toggle';
import { ActionSheet } from '@app/ui/action-sheet';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { EmptyState } from '@app/ui/empty-state';
import { IconButton } from '@app/ui/icon-button';
import { Spread } from '@app/ui/inline';
import { PersonHeader } from '@app/ui/person-header';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { Switch } from '@app/ui/switch';
import { Hint } from '@app/ui/words';
import type { CommunityProfile } from '@contract/posts';
import { PersonTabs } from './person-tabs';

const PROFILE = 'GET /api/consumer-uc/PcCampusApp/GetCampusUserBaseInfo';

function OwnSettings({ showsStudy }: { showsStudy: boolean }): ReactElement {
  const save = useApiMutation('PUT /api/consumer-uc/PcCampusApp/SetShowsStudy', {
    invalidates: [PROFILE],
    toastError: false,
  });
  const { isOn, flip } = useToggle(showsStudy, (isOn) =>
    save.mutateAsync({ body: { showsStudy: isOn } }),
  );
  const title = '公开我的收藏和课程';
  return (
    <CellGroup>
      <Cell title={title} trailing={<Switch label={title} checked={isOn} onChange={flip} />} />
      <BlockedCell />
    </CellGroup>
  );
}

function PersonMenu({
  person,
  onClose,
}: {
  person: CommunityProfile;
  onClose: () => void;
}): ReactElement {
  const { id, name, isBlocked } = person;

  async function flipBlock(): Promise<void> {
    if (await setBlocked(person, !isBlocked)) dropFromFeeds(({ author }) => author.id === id);
  }

  const actions = [
    { text: '举报', onPress: () => navigate('report', { id, kind: 'person' }) },
    { text: isBlocked ? '解除拉黑' : '拉黑', onPress: flipBlock },
  ];
  return <ActionSheet title={name} actions={actions} onClose={onClose} />;
}

function Profile({ person }: { person: CommunityProfile }): ReactElement {
  const { id, name, avatarId, sex, signature, postCount, followCount, fanCount, isBlocked } =
    person;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isMe = useSession().userId === id;
  const mayReach = !isMe && !isBlocked;
  useShareCard({ title: `${name}的主页` });
  return (
    <>
      <Stack inset>
        <Card>
          <Stack>
            <PersonHeader name={name} avatarId={avatarId} sex={sex} title={signature}>
              {!isMe && (
                <IconButton icon="more" label="更多操作" onPress={() => setMenuOpen(true)} />
              )}
            </PersonHeader>
            <Spread>
              <Hint>{`动态 ${formatCount(postCount)} · 关注 ${formatCount(followCount)} · 粉丝 ${formatCount(fanCount)}`}</Hint>
              {mayReach && (
                <Button
                  size="small"
                  variant="outline"
                  onPress={() => void navigate('chat', { id })}
                >
                  私信
                </Button>
              )}
              {mayReach && <FollowButton id={id} isFollowed={person.isFollowed} />}
            </Spread>
          </Stack>
        </Card>
        {isMe && <OwnSettings showsStudy={person.showsStudy} />}
      </Stack>
      {isBlocked ? (
        <EmptyState icon="lock" title="你已拉黑对方" />
      ) : (
        <PersonTabs person={person} isMe={isMe} />
      )}
      {isMenuOpen && <PersonMenu person={person} onClose={() => setMenuOpen(false)} />}
    </>
  );
}

export function PersonScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(PROFILE, { query: { id } })} noun="用户" icon="user">
      {(person) => <Profile person={person} />}
    </RecordView>
  );
}
