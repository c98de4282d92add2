import { absoluteUrl } from '@app/lib/urls';
import { handOverDocument } from '@app/platform/documents';
import type { OfferedDocument } from '@app/platform/documents/types';
import { alert, showLoading, toast } from '@app/platform/feedback';
import type { Download } from '@contract/personal-data';

/** Hands an exported file to its owner, and says how that went. */
export async function saveDownload(
  { url, fileName }: Pick<Download, 'url' | 'fileName'>,
  format: OfferedDocument['format'],
  verb = '导出',
): Promise<void> {
  const hideLoading = showLoading(`正在${verb}`);
  const outcome = await handOverDocument({ url: absoluteUrl(url), fileName, format }).catch(
    (error: unknown) => console.warn('Could not hand over the export', error),
  );
  hideLoading();
  if (outcome === 'downloaded') toast('已开始下载');
  if (!outcome)
    void alert({ title: `${verb}失败`, content: '文件没能下载或打开，请检查网络后重试。' });
}
