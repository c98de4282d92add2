import type { ClientRect, CollisionDetection, KeyboardCoordinateGetter } from '@dnd-kit/core';

/** Where the ends of several nested lists meet, the sideways position decides between them. */
const SIDEWAYS_WEIGHT = 0.001;

const KEY_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

const middleOf = ({ top, height }: ClientRect): number => top + height / 2;

export const nearestTarget: CollisionDetection = ({
  collisionRect,
  droppableContainers,
  droppableRects,
}) => {
  const distanceTo = (rect: ClientRect): number =>
    Math.abs(middleOf(rect) - middleOf(collisionRect)) +
    SIDEWAYS_WEIGHT * Math.abs(rect.left - collisionRect.left);
  return droppableContainers
    .flatMap(({ id }) => {
      const rect = droppableRects.get(id);
      return rect ? { id, distance: distanceTo(rect) } : [];
    })
    .sort((a, b) => a.distance - b.distance);
};

/** The arrow keys step through the targets from top to bottom, the inner before the outer. */
export const nextTarget: KeyboardCoordinateGetter = (event, { context }) => {
  const { collisionRect, droppableContainers, droppableRects, over } = context;
  const step = KEY_STEPS[event.code];
  if (!step || !collisionRect) return undefined;
  event.preventDefault();

  const targets = droppableContainers
    .getEnabled()
    .flatMap(({ id }) => {
      const rect = droppableRects.get(id);
      return rect ? { id, rect } : [];
    })
    .sort((a, b) => middleOf(a.rect) - middleOf(b.rect) || b.rect.left - a.rect.left);
  const next = targets[targets.findIndex(({ id }) => id === over?.id) + step];
  return next && { x: next.rect.left, y: middleOf(next.rect) - collisionRect.height / 2 };
};
