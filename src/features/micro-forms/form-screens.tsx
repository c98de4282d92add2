import type { ReactElement } from 'react';
import { goHome, redirect } from '@app/lib/navigation';
import { usePageTitle } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { Outcome } from '@app/ui/outcome';
import { QrPicture } from '@app/ui/qr-picture';
import { RecordView } from '@app/ui/record-view';
import { Stack } from '@app/ui/stack';
import { followClick } from './blocks';
import { Filling } from './filling';

const FORM = 'GET /api/consumer-oc/Form/GetForm';

export function FormScreen({ id }: { id: string }): ReactElement {
  const query = useApiQuery(FORM, { query: { id } });
  usePageTitle(query.data?.title);
  return (
    <RecordView query={query} noun="表单" icon="note">
      {({ blocks }) => (
        <Stack inset>
          <Filling
            call="POST /api/consumer-oc/Form/SubmitForm"
            id={id}
            blocks={blocks}
            onDone={() => redirect('microFormDone', { fId: id })}
          />
        </Stack>
      )}
    </RecordView>
  );
}

export function ThanksScreen({ id }: { id: string }): ReactElement {
  return (
    <RecordView query={useApiQuery(FORM, { query: { id } })} noun="表单" icon="note">
      {({ thanks, contactImageId, followUp }) => (
        <Outcome
          tone="success"
          title="提交成功"
          description={thanks}
          actions={[
            followUp
              ? { text: '继续看看', onPress: () => void followClick(followUp) }
              : { text: '回到首页', onPress: () => void goHome() },
          ]}
        >
          {contactImageId && <QrPicture fileId={contactImageId} alt="联系老师的二维码" />}
        </Outcome>
      )}
    </RecordView>
  );
}
