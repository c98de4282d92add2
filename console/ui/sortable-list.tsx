import { closestCenter, DndContext, type DragEndEvent } from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { Flex } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { DragHandle, useDragSetup } from './drag';

interface SortableRowProps {
  id: string;
  label: string;
  children(handle: ReactNode): ReactNode;
}

function SortableRow({ id, label, children }: SortableRowProps): ReactElement {
  const sortable = useSortable({ id });
  const { setNodeRef, transform, transition, isDragging } = sortable;
  const style = {
    position: 'relative',
    zIndex: isDragging ? 1 : undefined,
    opacity: isDragging ? 0.8 : undefined,
    transform: CSS.Translate.toString(transform && { ...transform, x: 0 }),
    transition,
  } as const;

  return (
    <div ref={setNodeRef} role="listitem" style={style}>
      {children(<DragHandle label={label} draggable={sortable} />)}
    </div>
  );
}

interface SortableListProps<Item> {
  items: readonly Item[];
  /** Must stay with the item when it moves. */
  keyOf(item: Item): string;
  /** Names the item for screen readers. */
  labelOf(item: Item): string;
  /** The new order, and the move that made it (for `Form.List`'s `move`). */
  onReorder(items: Item[], move: { from: number; to: number }): void;
  disabled?: boolean;
  gap?: number;
  /** Draws a row, and places the handle in it. */
  children(item: Item, handle: ReactNode, index: number): ReactNode;
}

/** A column of rows that are put in order by their handles, with a pointer or the keyboard. */
export function SortableList<Item>(props: SortableListProps<Item>): ReactElement {
  const { items, keyOf, labelOf, onReorder, disabled, gap = 8, children } = props;
  const keys = items.map(keyOf);
  const setup = useDragSetup((key) => items.map(labelOf)[keys.indexOf(String(key))] ?? '');

  function drop({ active, over }: DragEndEvent): void {
    if (!over || over.id === active.id) return;
    const from = keys.indexOf(String(active.id));
    const to = keys.indexOf(String(over.id));
    onReorder(arrayMove([...items], from, to), { from, to });
  }

  return (
    <DndContext {...setup} collisionDetection={closestCenter} onDragEnd={drop}>
      <SortableContext items={keys} strategy={verticalListSortingStrategy} disabled={disabled}>
        <Flex vertical gap={gap} role="list">
          {items.map((item, index) => (
            <SortableRow key={keyOf(item)} id={keyOf(item)} label={labelOf(item)}>
              {(handle) => children(item, handle, index)}
            </SortableRow>
          ))}
        </Flex>
      </SortableContext>
    </DndContext>
  );
}
