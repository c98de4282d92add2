import type { ReactElement, Ref } from 'react';
import styles from './phone-frame.module.css';

interface PhoneFrameProps {
  /** Names the frame for screen readers. */
  title: string;
  /** An address of the learner's app, from `useAppUrl`. */
  src: string;
  frameRef?: Ref<HTMLIFrameElement>;
}

/** The real H5 app, at a phone's width. */
export function PhoneFrame({ title, src, frameRef }: PhoneFrameProps): ReactElement {
  return (
    <div className={styles.phone}>
      {/* A new frame for each address, since navigating one would add to the console's history. */}
      <iframe key={src} ref={frameRef} className={styles.screen} title={title} src={src} />
    </div>
  );
}
