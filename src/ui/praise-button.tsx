import type { ReactElement } from 'react';
import { useToggle } from '@app/lib/use-toggle';
import { ToggleButton } from './toggle-button';

interface PraiseButtonProps {
  of: { isPraised: boolean; praiseCount: number };
  children: string;
  onChange: (isPraised: boolean) => Promise<unknown>;
}

/** A word of praise with its count, which answers the tap before the server does. */
export function PraiseButton({ of, children, onChange }: PraiseButtonProps): ReactElement {
  const { isOn, change, flip } = useToggle(of.isPraised, onChange);
  const count = of.praiseCount + change;
  return (
    <ToggleButton icon="heart" isOn={isOn} onPress={flip}>
      {count > 0 ? `${children} ${count}` : children}
    </ToggleButton>
  );
}
