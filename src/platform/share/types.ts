import type { ReactNode } from 'react';

export interface ShareTriggerProps {
  /** For H5. A mini-program shares the page's card instead, which `useShareCard` words. */
  link: { title: string; url: string };
  className?: string;
  children: ReactNode;
}
