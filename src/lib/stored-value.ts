import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { readStorage, writeStorage } from './storage';

export interface StoredValue<Value> {
  get(): Value;
  set(value: Value): void;
  /** A hook: the component renders again when the value changes. */
  use(): Value;
  subscribe(listener: (value: Value) => void): () => void;
}

/** A piece of state that is kept on the device, for this school, and restored at launch. */
export function storedValue<Value>(key: string, fallback: Value): StoredValue<Value> {
  const store = create(() => ({ value: readStorage<Value>(key) ?? fallback }));
  const get = (): Value => store.getState().value;
  return {
    get,
    set(value) {
      if (value === get()) return;
      writeStorage(key, value);
      store.setState({ value });
    },
    // zustand's own hook would give the server the first value, and not the current school's.
    use: () => useSyncExternalStore(store.subscribe, get, get),
    subscribe: (listener) => store.subscribe((state) => listener(state.value)),
  };
}
