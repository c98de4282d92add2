import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { useApiQuery } from '@app/lib/queries';
import { Card } from '@app/ui/card';
import { EmptyState } from '@app/ui/empty-state';
import { QrPicture } from '@app/ui/qr-picture';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { Heading, Paragraph } from '@app/ui/words';

export function GroupCodeScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery('GET /api/consumer-oc/WechatGroupCode/GetUrlByQrCode', {
    query: { id },
  });
  const ask = { text: '联系客服', onPress: () => void navigate('chat') };
  return (
    <RecordView query={query} noun="群" icon="users">
      {({ title, hint, imageId }) => (
        <Stack inset>
          <Card>
            <Heading>{title}</Heading>
            {hint !== '' && <Paragraph>{hint}</Paragraph>}
            {imageId ? (
              <QrPicture fileId={imageId} alt="群二维码" />
            ) : (
              <EmptyState compact icon="users" title="群都满了，新群还在准备" action={ask} />
            )}
          </Card>
        </Stack>
      )}
    </RecordView>
  );
}
