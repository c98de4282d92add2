import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ApiError } from '@app/lib/api-error';
import { Image } from '@app/platform/elements';
import { Dialog } from '@app/ui/dialog';
import styles from '@app/ui/qr-picture.module.scss';
import { QueryView } from '@app/ui/query-view';

interface CodeDialogProps {
  query: UseQueryResult<{ image: string }, ApiError>;
  onClose: () => void;
}

/** A QR code for somebody who is standing there to scan. */
export function CodeDialog({ query, onClose }: CodeDialogProps): ReactElement {
  return (
    <Dialog open title="请同学扫一扫" onClose={onClose}>
      <QueryView compact query={query}>
        {({ image }) => <Image src={image} alt="二维码" fit="contain" className={styles.picture} />}
      </QueryView>
    </Dialog>
  );
}
