import type { ReactElement } from 'react';
import { BottomBar } from './bottom-bar';
import { Button } from './button';

interface SubmitBarProps {
  children: string;
  disabled?: boolean;
  loading?: boolean;
  onPress: () => void;
}

/** A page's one main action, at its foot. */
export function SubmitBar(props: SubmitBarProps): ReactElement {
  return (
    <BottomBar>
      <Button block size="large" {...props} />
    </BottomBar>
  );
}
