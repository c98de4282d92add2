import Taro from '@tarojs/taro';
import { host } from '@app/platform/host';

/** One browser or mini-program may visit several schools, and none may see another's data. */
function schoolKey(key: string): string {
  return host.school ? `${host.school}:${key}` : key;
}

export function readStorage<Value>(key: string): Value | undefined {
  try {
    const value = Taro.getStorageSync<Value | ''>(schoolKey(key));
    return value === '' || value === null ? undefined : value;
  } catch {
    return undefined;
  }
}

/** Null or undefined removes the key. When storage is full or blocked, the app runs without it. */
export function writeStorage(key: string, value: unknown): void {
  try {
    if (value === null || value === undefined) Taro.removeStorageSync(schoolKey(key));
    else Taro.setStorageSync(schoolKey(key), value);
  } catch (error) {
    console.warn(`Could not store ${key}`, error);
  }
}
