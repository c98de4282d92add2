import { type ReactElement, useCallback } from 'react';
import { api } from '@app/lib/api';
import { absoluteUrl } from '@app/lib/urls';
import { PdfPreview } from '@app/platform/documents';
import { Button } from '@app/ui/button';
import { Sheet } from '@app/ui/sheet';

interface PreviewSheetProps {
  id: string;
  title: string;
  onDownload: () => void;
  onClose: () => void;
}

export function PreviewSheet({ id, title, onDownload, onClose }: PreviewSheetProps): ReactElement {
  const getUrl = useCallback(async () => {
    const { url } = await api('POST /api/consumer-pc/Materials/OpenMaterial', { body: { id } });
    return absoluteUrl(url);
  }, [id]);
  const footer = (
    <Button block size="large" variant="secondary" onPress={onDownload}>
      下载
    </Button>
  );
  return (
    <Sheet open title={title} footer={footer} onClose={onClose}>
      {PdfPreview && <PdfPreview getUrl={getUrl} />}
    </Sheet>
  );
}
