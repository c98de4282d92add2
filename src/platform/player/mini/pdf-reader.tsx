import Taro from '@tarojs/taro';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { usePageVisible } from '@app/lib/page-context';
import { EmptyState } from '@app/ui/empty-state';
import { showLoading, toast } from '../../feedback';
import type { PdfProps } from '../types';

/** Hands the file to the host's own viewer, which covers the mini-program while it is open. */
export function PdfReader({ getUrl, onReachEnd, onReadElsewhere }: PdfProps): ReactElement {
  const isVisible = usePageVisible();
  const [isOpening, setOpening] = useState(false);
  const openedAt = useRef<number>();

  useEffect(() => {
    if (!isVisible || openedAt.current === undefined) return;
    onReadElsewhere?.(Date.now() - openedAt.current);
    openedAt.current = undefined;
  }, [isVisible, onReadElsewhere]);

  async function open(): Promise<void> {
    if (isOpening) return;
    setOpening(true);
    const hideLoading = showLoading('正在下载');
    try {
      const { statusCode, tempFilePath } = await Taro.downloadFile({ url: await getUrl() });
      if (statusCode !== 200) throw new Error(`The download answered ${statusCode}`);
      await Taro.openDocument({ filePath: tempFilePath, fileType: 'pdf' });
      openedAt.current = Date.now();
      onReachEnd?.();
    } catch (error) {
      console.warn('Could not open the document', error);
      toast('文档打开失败，请检查网络后重试');
    } finally {
      hideLoading();
      setOpening(false);
    }
  }

  return (
    <EmptyState
      icon="pdf"
      title="PDF 文档"
      description="读完后返回即可记录进度"
      action={{ text: '打开文档', onPress: () => void open() }}
    />
  );
}
