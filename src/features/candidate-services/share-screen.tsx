import { type ReactElement, useState } from 'react';
import { PosterMaker } from '@app/features/poster-templates/poster-maker';
import { CodeDialog } from '@app/features/posters/code-dialog';
import { posterOrigin } from '@app/features/posters/poster-sheet';
import { useApiQuery } from '@app/lib/queries';
import { NoticeBar } from '@app/ui/notice-bar';
import { RecordView } from '@app/ui/record-view';

export function ShareScreen({ id }: { id: string }): ReactElement {
  const [isCodeShown, setCodeShown] = useState(false);
  const code = useApiQuery(
    'GET /api/consumer-uc/ExamineeDetail/GetAppletsQrCode',
    { query: { id, ...posterOrigin() } },
    { enabled: isCodeShown },
  );
  const tweets = useApiQuery('GET /api/consumer-uc/ExamineeDetail/GetTweetsLibraryInfoByObjectId', {
    query: { id },
  });
  const count = useApiQuery('GET /api/consumer-uc/ExamineeDetail/report_code_by_referrer', {
    query: { id },
  }).data?.count;
  return (
    <RecordView query={tweets} noun="服务" icon="services">
      {(texts) => (
        <>
          <NoticeBar
            tone="brand"
            icon="users"
            action={{ text: '面对面扫码', onPress: () => setCodeShown(true) }}
          >
            {count ? `${count} 位同学通过你领取了` : '把这项服务告诉同学'}
          </NoticeBar>
          <PosterMaker id={id} type="service" texts={texts} />
          {isCodeShown && <CodeDialog query={code} onClose={() => setCodeShown(false)} />}
        </>
      )}
    </RecordView>
  );
}
