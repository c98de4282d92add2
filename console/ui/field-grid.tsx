import type { CSSProperties, ReactElement, ReactNode } from 'react';

const GRID: CSSProperties = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 340px), 1fr))',
  columnGap: 32,
  maxWidth: 960,
};

/** Lays short fields out in two columns, or in one where there is no room. */
export function FieldGrid({ children }: { children: ReactNode }): ReactElement {
  return <div style={GRID}>{children}</div>;
}
