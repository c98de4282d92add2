import { useId } from 'react';

/** React's ids hold colons, which a mini-program cannot select or scroll to. */
export function useElementId(): string {
  return `el${useId().replace(/\W/g, '')}`;
}
