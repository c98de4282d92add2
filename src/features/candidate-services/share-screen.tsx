import { type ReactElement, useState } from 'react';
import { PosterMaker } from '@app/features/poster-templates/poster-maker';
import { ONE_OPENING, posterOrigin } from '@app/features/posters/poster-sheet';
import { useApiQuery } from '@app/lib/queries';
import { Image } from '@app/platform/elements';
import { Dialog } from '@app/ui/dialog';
import { NoticeBar } from '@app/ui/notice-bar';
import qr from '@app/ui/qr-picture.module.scss';
import { QueryView } from '@app/ui/query-view';
import { RecordView } from '@app/ui/record-view';

function CodeDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useApiQuery(
    'GET /api/consumer-uc/ExamineeDetail/GetAppletsQrCode',
    { query: { id, ...posterOrigin() } },
    ONE_OPENING,
  );
  return (
    <Dialog open title="请同学扫一扫" onClose={onClose}>
      <QueryView compact query={query}>
        {({ image }) => <Image src={image} alt="二维码" fit="contain" className={qr.picture} />}
      </QueryView>
    </Dialog>
  );
}

export function ShareScreen({ id }: { id: string }): ReactElement {
  const [isCodeShown, setCodeShown] = useState(false);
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
          {isCodeShown && <CodeDialog id={id} onClose={() => setCodeShown(false)} />}
        </>
      )}
    </RecordView>
  );
}
