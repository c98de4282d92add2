import { type ReactElement, useEffect, useRef, useState } from 'react';
import styles from '../overlay.module.scss';
import type { OverlayProps } from '../types';
import { holdModal } from './modal';

export function Overlay({ label, onDismiss, className, children }: OverlayProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  // Read while rendering: by the time effects run, an autofocused input has taken the focus.
  const [opener] = useState(() => document.activeElement);
  const latestDismiss = useRef(onDismiss);

  useEffect(() => {
    latestDismiss.current = onDismiss;
  }, [onDismiss]);

  useEffect(() => {
    if (!panel.current) return;
    return holdModal(panel.current, opener, () => latestDismiss.current?.());
  }, [opener]);

  return (
    <div className={styles.overlay}>
      <div className={styles.mask} onClick={() => onDismiss?.()} />
      <div
        ref={panel}
        role="dialog"
        aria-modal
        aria-label={label}
        tabIndex={-1}
        className={className}
      >
        {children}
      </div>
    </div>
  );
}
