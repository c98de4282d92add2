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
  const useStore = create(() => ({ value: readStorage<Value>(key) ?? fallback }));
  return {
    get: () => useStore.getState().value,
    set(value) {
      if (value === useStore.getState().value) return;
      writeStorage(key, value);
      useStore.setState({ value });
    },
    use: () => useStore((state) => state.value),
    subscribe: (listener) => useStore.subscribe((state) => listener(state.value)),
  };
}
