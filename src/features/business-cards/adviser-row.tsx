import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { Button } from '@app/ui/button';
import { MediaRow } from '@app/ui/media-row';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import type { BusinessCard } from '@contract/business-cards';

export const ADVISERS = 'GET /api/consumer-pc/BusinessInfo/GetShowBusinessInfoList';

const PREVIEW_COUNT = 3;

export function AdviserRow({ card }: { card: BusinessCard }): ReactElement {
  const { id, name, avatarId, title, campusName, intro } = card;
  const open = (): void => void navigate('businessCard', { id });
  return (
    <MediaRow
      leading={<Avatar name={name} fileId={avatarId} size={48} />}
      title={name}
      details={[campusName ? `${title} · ${campusName}` : title, intro]}
      trailing={
        <Button
          size="small"
          variant="secondary"
          onPress={() => void navigate('chat', { id, type: 'service' })}
        >
          咨询
        </Button>
      }
      onPress={open}
    />
  );
}

/** The first few. It draws nothing when there are none. */
export function AdviserSection({
  campusId,
}: {
  campusId: string | undefined;
}): ReactElement | null {
  const advisers = useApiQuery(ADVISERS, { query: { campusId, PageSize: PREVIEW_COUNT } }).data;
  if (!advisers?.total) return null;
  return (
    <Section title="咨询老师" onMore={() => void navigate('advisers')}>
      <Stack>
        {advisers.items.map((card) => (
          <AdviserRow key={card.id} card={card} />
        ))}
      </Stack>
    </Section>
  );
}
