export interface TreeItem {
  id: string;
  parentId: string | null;
}

export interface Place {
  parentId: string | null;
  /** Among the new siblings, not counting the item itself. */
  index: number;
}

/** The items as they will be after a move, to show while the server is being asked. */
export function withMove<Item extends TreeItem>(
  items: Item[],
  movedId: string,
  { parentId, index }: Place,
): Item[] {
  const moved = items.find(({ id }) => id === movedId);
  if (!moved) return items;
  const others = items.filter((item) => item !== moved);
  const next = others.filter((item) => item.parentId === parentId)[index];
  return others.toSpliced(next ? others.indexOf(next) : others.length, 0, { ...moved, parentId });
}
