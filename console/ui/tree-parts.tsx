import { useDraggable, useDroppable } from '@dnd-kit/core';
import type { ReactElement, ReactNode } from 'react';
import { DragHandle } from './drag';
import styles from './sortable-tree.module.css';
import type { Place } from './tree-moves';

/** What dropping here does, and how it is announced. */
export interface DropTarget {
  place: Place;
  label: string;
}

/** A line between two rows. */
export function TreeGap({ target }: { target: DropTarget }): ReactElement {
  const { parentId, index } = target.place;
  const { setNodeRef, isOver } = useDroppable({ id: `${parentId}:${index}`, data: { target } });
  return <div ref={setNodeRef} className={styles.gap} data-over={isOver} />;
}

interface TreeRowProps {
  id: string;
  label: string;
  /** Set while the row can take in what is being dragged. */
  target?: DropTarget;
  disabled?: boolean;
  children: ReactNode;
}

export function TreeRow({ id, label, target, disabled, children }: TreeRowProps): ReactElement {
  const draggable = useDraggable({ id, disabled });
  const { isDragging } = draggable;
  // Its own row is a target too: the one that leaves it where it is.
  const droppable = useDroppable({ id, data: { target }, disabled: !target && !isDragging });

  return (
    <div ref={droppable.setNodeRef}>
      <div
        ref={draggable.setNodeRef}
        role="group"
        aria-label={label}
        className={styles.row}
        data-moving={isDragging}
        data-over={droppable.isOver && !isDragging}
      >
        <DragHandle label={label} draggable={draggable} />
        {children}
      </div>
    </div>
  );
}
