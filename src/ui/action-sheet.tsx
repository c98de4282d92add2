import type { ReactElement } from 'react';
import { Cell } from './cell';
import { Sheet } from './sheet';

export interface SheetAction {
  text: string;
  onPress: () => unknown;
}

interface ActionSheetProps {
  title: string;
  /** False leaves one out. */
  actions: (SheetAction | false)[];
  onClose: () => void;
}

/** A few things to do with a record. Render it only while it is open. */
export function ActionSheet({ title, actions, onClose }: ActionSheetProps): ReactElement {
  function choose({ onPress }: SheetAction): void {
    onClose();
    onPress();
  }

  return (
    <Sheet open title={title} onClose={onClose}>
      {actions.map(
        (action) =>
          action && <Cell key={action.text} title={action.text} onPress={() => choose(action)} />,
      )}
    </Sheet>
  );
}
