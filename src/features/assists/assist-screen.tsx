import type { ReactElement } from 'react';
import { ShareButton } from '@app/features/sharing/share-button';
import { navigate } from '@app/lib/navigation';
import { useShareCard } from '@app/lib/page-context';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { Avatar } from '@app/ui/avatar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { MediaRow } from '@app/ui/media-row';
import { RecordView } from '@app/ui/record-view';
import { Section } from '@app/ui/section';
import { Stack } from '@app/ui/stack';
import { Heading, Hint, Paragraph } from '@app/ui/words';
import type { Assist } from '@contract/assists';
import styles from './assist.module.scss';

const ASSIST = 'GET /api/consumer-uc/Assist/Get';

function Action({ assist }: { assist: Assist }): ReactElement {
  const { id, materialId, title, isMine, hasHelped, lacking } = assist;
  const help = useApiMutation('POST /api/consumer-uc/Assist/Help', { invalidates: [ASSIST] });
  if (lacking > 0 && isMine) {
    return (
      <ShareButton content={{ shareType: 5, title: `帮我解锁${title}` }} className={styles.invite}>
        邀请好友助力
      </ShareButton>
    );
  }
  if (lacking > 0 && !hasHelped) {
    return (
      <Button
        block
        size="large"
        loading={help.isPending}
        onPress={() => help.mutate({ body: { id } })}
      >
        帮忙助力
      </Button>
    );
  }
  return (
    <Button block size="large" onPress={() => void navigate('material', { id: materialId })}>
      {isMine ? '去看资料' : '我也想要这份资料'}
    </Button>
  );
}

export function AssistScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(ASSIST, { query: { id } }, { staleTime: 0 });
  useShareCard(query.data && { title: `帮我解锁${query.data.title}` });
  return (
    <RecordView query={query} noun="助力" icon="users">
      {(assist) => (
        <Stack inset>
          <Card>
            <Hint>{`${assist.isMine ? '你' : assist.ownerName}想解锁`}</Hint>
            <Heading>{assist.title}</Heading>
            <Paragraph>
              {assist.lacking > 0 ? `还差 ${assist.lacking} 位好友` : '已经解锁'}
            </Paragraph>
            {assist.hasHelped && <Hint>你已经助力，谢谢</Hint>}
          </Card>
          <Action assist={assist} />
          <Section title="帮过忙的好友">
            <Stack>
              {assist.helpers.map(({ name, avatarId, sex }, index) => (
                <MediaRow
                  key={index}
                  leading={<Avatar name={name} fileId={avatarId} sex={sex} />}
                  title={name}
                />
              ))}
              <Hint>每位好友登录后可以助力一次。</Hint>
            </Stack>
          </Section>
        </Stack>
      )}
    </RecordView>
  );
}
