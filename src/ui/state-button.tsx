import type { ReactElement } from 'react';
import type { Toggle } from '@app/lib/use-toggle';
import { Button } from './button';

interface StateButtonProps {
  toggle: Toggle;
  /** Such as 关注, which becomes 已关注. */
  verb: string;
}

/** Following or joining: it stands out until it is done. */
export function StateButton({ toggle: { isOn, flip }, verb }: StateButtonProps): ReactElement {
  return (
    <Button size="small" variant={isOn ? 'outline' : 'secondary'} onPress={flip}>
      {isOn ? `已${verb}` : verb}
    </Button>
  );
}
