import { DownOutlined, RightOutlined } from '@ant-design/icons';
import { DndContext, DragOverlay, type DragEndEvent, type Over } from '@dnd-kit/core';
import { Button } from 'antd';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { useDragSetup } from './drag';
import styles from './sortable-tree.module.css';
import type { Place, TreeItem } from './tree-moves';
import { TreeGap, TreeRow, type DropTarget } from './tree-parts';
import { nearestTarget, nextTarget } from './tree-targets';

interface SortableTreeProps<Item> {
  /** Siblings are in order. */
  items: Item[];
  labelOf(item: Item): string;
  /** Whether `moved` may sit directly under `parent`. Nothing is ever offered its own descendants. */
  accepts?(parent: Item | undefined, moved: Item): boolean;
  onMove(item: Item, place: Place): void;
  disabled?: boolean;
  /** A row's content. */
  children(item: Item): ReactNode;
}

const targetOf = (over: Over | null): DropTarget | undefined =>
  over?.data.current?.target as DropTarget | undefined;

/** Nested rows that are dragged between two others or into one, with a pointer or the keyboard. */
export function SortableTree<Item extends TreeItem>(props: SortableTreeProps<Item>): ReactElement {
  const { items, labelOf, accepts = () => true, onMove, disabled, children } = props;
  const [movedId, setMovedId] = useState<string | number>();
  const [foldedIds, setFoldedIds] = useState<string[]>([]);
  const moved = items.find(({ id }) => id === movedId);
  const childrenOf = (parent?: Item): Item[] =>
    items.filter(({ parentId }) => parentId === (parent?.id ?? null));

  const setup = useDragSetup(
    (key) =>
      items
        .filter(({ id }) => id === key)
        .map(labelOf)
        .join(),
    {
      coordinateGetter: nextTarget,
      describeTarget: (over) => targetOf(over)?.label,
    },
  );

  function drop({ over }: DragEndEvent): void {
    const target = targetOf(over);
    if (moved && target) onMove(moved, target.place);
    setMovedId(undefined);
  }

  /** The place before `next`, or after the last child. None where it would change nothing. */
  function targetUnder(parent: Item | undefined, next?: Item): DropTarget | undefined {
    if (!moved || next === moved || !accepts(parent, moved)) return undefined;
    const siblings = childrenOf(parent);
    const others = siblings.filter((item) => item !== moved);
    const index = next ? others.indexOf(next) : others.length;
    if (siblings[index] === moved) return undefined;
    const label = `${parent ? `“${labelOf(parent)}”下` : ''}第 ${index + 1} 位`;
    return { place: { parentId: parent?.id ?? null, index }, label };
  }

  function foldButton(item: Item, isFolded: boolean): ReactNode {
    return (
      <Button
        type="text"
        size="small"
        aria-label={`${isFolded ? '展开' : '收起'}“${labelOf(item)}”`}
        icon={isFolded ? <RightOutlined aria-hidden /> : <DownOutlined aria-hidden />}
        onClick={() =>
          setFoldedIds((ids) => (isFolded ? ids.filter((id) => id !== item.id) : [...ids, item.id]))
        }
      />
    );
  }

  function branch(parent: Item | undefined, isMoving: boolean): ReactNode {
    const gapBefore = (next?: Item): ReactNode => {
      const target = isMoving ? undefined : targetUnder(parent, next);
      return target && <TreeGap target={target} />;
    };
    return (
      <>
        {childrenOf(parent).map((item) => (
          <Fragment key={item.id}>
            {gapBefore(item)}
            {node(item, isMoving || item === moved)}
          </Fragment>
        ))}
        {gapBefore()}
      </>
    );
  }

  function node(item: Item, isMoving: boolean): ReactNode {
    const hasChildren = childrenOf(item).length > 0;
    const isFolded = foldedIds.includes(item.id);
    const target = isMoving || item.id === moved?.parentId ? undefined : targetUnder(item);
    return (
      <>
        <TreeRow id={item.id} label={labelOf(item)} target={target} disabled={disabled}>
          <span className={styles.fold}>{hasChildren && foldButton(item, isFolded)}</span>
          {children(item)}
        </TreeRow>
        {hasChildren && !isFolded && <div className={styles.branch}>{branch(item, isMoving)}</div>}
      </>
    );
  }

  return (
    <DndContext
      {...setup}
      collisionDetection={nearestTarget}
      onDragStart={({ active }) => setMovedId(active.id)}
      onDragCancel={() => setMovedId(undefined)}
      onDragEnd={drop}
    >
      <div className={styles.tree}>
        <div className={styles.rows}>{branch(undefined, false)}</div>
      </div>
      <DragOverlay dropAnimation={null}>
        {moved && (
          <div className={styles.carried}>
            <span>{labelOf(moved)}</span>
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
