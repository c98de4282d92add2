import { HolderOutlined } from '@ant-design/icons';
import {
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type DndContextProps,
  type KeyboardCoordinateGetter,
  type Over,
} from '@dnd-kit/core';
import { sortableKeyboardCoordinates, type useSortable } from '@dnd-kit/sortable';
import { Button } from 'antd';
import type { ReactElement } from 'react';

/** Less than this is a click. */
const POINTER_OPTIONS = { activationConstraint: { distance: 4 } };

interface DragOptions {
  coordinateGetter?: KeyboardCoordinateGetter;
  describeTarget?(over: Over): string | undefined;
}

/** What every `DndContext` shares: pointer and keyboard, and announcements in Chinese. */
export function useDragSetup(
  labelOf: (id: string | number) => string,
  {
    coordinateGetter = sortableKeyboardCoordinates,
    describeTarget = (over) => `“${labelOf(over.id)}”的位置`,
  }: DragOptions = {},
): Pick<DndContextProps, 'sensors' | 'accessibility'> {
  const sensors = useSensors(
    useSensor(PointerSensor, POINTER_OPTIONS),
    useSensor(KeyboardSensor, { coordinateGetter, scrollBehavior: 'auto' }),
  );
  return {
    sensors,
    accessibility: {
      screenReaderInstructions: { draggable: '按空格键拿起，用上下方向键移动，再按空格键放下。' },
      announcements: {
        onDragStart: ({ active }) => `已拿起“${labelOf(active.id)}”`,
        onDragOver: ({ active, over }) =>
          over && over.id !== active.id ? `移到${describeTarget(over) ?? '原处'}` : undefined,
        onDragEnd: ({ active }) => `已放下“${labelOf(active.id)}”`,
        onDragCancel: () => '已取消移动',
      },
    },
  };
}

type Draggable = Pick<
  ReturnType<typeof useSortable>,
  'attributes' | 'listeners' | 'setActivatorNodeRef'
>;

interface DragHandleProps {
  /** The name of what it moves. */
  label: string;
  draggable: Draggable;
}

export function DragHandle({ label, draggable }: DragHandleProps): ReactElement {
  const { attributes, listeners, setActivatorNodeRef } = draggable;
  return (
    <Button
      {...attributes}
      {...listeners}
      ref={setActivatorNodeRef}
      type="text"
      size="small"
      aria-label={`拖动“${label}”`}
      aria-roledescription="可拖动"
      icon={<HolderOutlined aria-hidden />}
      style={{ flex: 'none', color: '#767676', cursor: 'grab', touchAction: 'none' }}
    />
  );
}
