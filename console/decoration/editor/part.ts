import { v4 as randomId } from 'uuid';

/** A piece of a draft, with the path under which its problems are reported. */
export interface Part<Value> {
  value: Value;
  path: string;
  /** Applies to the newest draft, so an upload that ends late keeps what was typed meanwhile. */
  update(change: (value: Value) => Value): void;
}

export function fieldOf<Whole, Name extends keyof Whole & string>(
  whole: Part<Whole>,
  name: Name,
): Part<Whole[Name]> {
  return {
    value: whole.value[name],
    path: `${whole.path}.${name}`,
    update: (change) => whole.update((old) => ({ ...old, [name]: change(old[name]) })),
  };
}

/** The same part, once its value is known to be one member of a union. */
export const narrowed = <Wide, Narrow extends Wide>(
  part: Part<Wide>,
  value: Narrow,
): Part<Narrow> => ({
  value,
  path: part.path,
  update: (change) => part.update((old) => change(old as Narrow)),
});

const rowKeys = new WeakMap<object, string>();

/** Rows are stored without ids. This one stays with a row while it is edited and moved. */
export function keyOf(row: object): string {
  const key = rowKeys.get(row) ?? randomId();
  rowKeys.set(row, key);
  return key;
}

export function rowOf<Row extends object>(list: Part<Row[]>, row: Row): Part<Row> {
  const key = keyOf(row);
  function changed(old: Row, change: (value: Row) => Row): Row {
    const next = change(old);
    rowKeys.set(next, key);
    return next;
  }
  return {
    value: row,
    path: `${list.path}.${list.value.indexOf(row)}`,
    update: (change) =>
      list.update((rows) => rows.map((old) => (keyOf(old) === key ? changed(old, change) : old))),
  };
}

export function removeRow<Row extends object>(list: Part<Row[]>, row: Row): void {
  list.update((rows) => rows.filter((other) => keyOf(other) !== keyOf(row)));
}
