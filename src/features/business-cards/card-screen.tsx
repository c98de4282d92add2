import { type ReactElement, useEffect } from 'react';
import { PlanCodeCell } from '@app/features/referral-plans/plan-code-cell';
import { api } from '@app/lib/api';
import { useSession } from '@app/lib/auth';
import { callPhone } from '@app/lib/call-phone';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { stored } from '@app/lib/stored-state';
import { saveContact } from '@app/platform/contacts';
import { Card } from '@app/ui/card';
import { Cell, CellGroup } from '@app/ui/cell';
import { Spread } from '@app/ui/inline';
import { PersonHeader } from '@app/ui/person-header';
import { PraiseButton } from '@app/ui/praise-button';
import { QrPicture } from '@app/ui/qr-picture';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Hint, Paragraph } from '@app/ui/words';
import type { BusinessCard } from '@contract/business-cards';

const CARD = 'GET /api/consumer-uc/BusinessCard/GetInfo';

function CardPraise({ card }: { card: BusinessCard }): ReactElement {
  const praise = useApiMutation('PUT /api/consumer-uc/BusinessCard/Praise', {
    invalidates: [CARD],
    toastError: false,
    hint: false,
  });
  return (
    <PraiseButton
      of={card}
      onChange={(isPraised) => praise.mutateAsync({ body: { id: card.id, isPraised } })}
    >
      靠谱
    </PraiseButton>
  );
}

function CardDetails({ card }: { card: BusinessCard }): ReactElement {
  const {
    id,
    name,
    avatarId,
    title,
    intro,
    phone,
    wechatQrId,
    campusId,
    campusName,
    visitorCount,
  } = card;
  const { userId } = useSession();
  const organisation = stored.tenantInfo.use()?.name ?? '';
  useShareCard({ title: `${name}的名片` });

  useEffect(() => {
    if (!userId) return;
    // A visit that goes uncounted is not worth a word to the visitor.
    api('POST /api/consumer-uc/BusinessCard/AddBrowseLog', { body: { id } }).catch(() => undefined);
  }, [id, userId]);

  return (
    <Stack inset>
      <Card>
        <Stack>
          <PersonHeader name={name} avatarId={avatarId} title={`${organisation} · ${title}`} />
          {intro && <Paragraph>{intro}</Paragraph>}
          <Spread>
            <Hint>{visitorCount > 0 && `${visitorCount} 人看过`}</Hint>
            <CardPraise card={card} />
          </Spread>
        </Stack>
      </Card>
      {userId === id && <PlanCodeCell userId={id} />}
      <CellGroup>
        <Cell
          icon="message"
          title="在线咨询"
          onPress={() => void navigate('chat', { id, type: 'service' })}
        />
        {phone && <Cell icon="phone" title={phone} value="拨打" onPress={() => callPhone(phone)} />}
        {phone && saveContact && (
          <Cell
            icon="user"
            title="存入通讯录"
            onPress={() => saveContact?.({ name, phone, organisation, title })}
          />
        )}
        {campusId && campusName && (
          <Cell
            icon="location"
            title={campusName}
            onPress={() => void navigate('campusDetails', { id: campusId })}
          />
        )}
      </CellGroup>
      {wechatQrId && (
        <Card>
          <Section title="加微信聊一聊">
            <QrPicture fileId={wechatQrId} alt={`${name}的微信二维码`} />
          </Section>
        </Card>
      )}
    </Stack>
  );
}

export function CardScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(CARD, { query: { id } })} noun="名片" icon="user">
      {(card) => <CardDetails card={card} />}
    </RecordView>
  );
}
