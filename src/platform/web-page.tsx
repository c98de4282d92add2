import { useEffect } from 'react';

export interface WebPageProps {
  url: string;
  /** The platform would not show the page. */
  onRefused(): void;
}

/** Shows an outside page. Most sites refuse frames, so a browser leaves the app for it. */
export function WebPage({ url }: WebPageProps): null {
  useEffect(() => location.replace(url), [url]);
  return null;
}
