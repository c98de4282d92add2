import { WebView } from '@tarojs/components';
import type { ReactElement } from 'react';
import type { WebPageProps } from './web-page';

/** Covers the whole page. The platform opens only the domains listed in its own console. */
export function WebPage({ url, onRefused }: WebPageProps): ReactElement {
  return <WebView src={url} onError={onRefused} />;
}
