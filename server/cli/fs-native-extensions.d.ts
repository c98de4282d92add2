declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file. False if another process holds it. */
  export function tryLock(descriptor: number): boolean;
}
