import { useReachBottom } from '@tarojs/taro';
import type { ReachEndProps } from '../types';

export function ReachEnd({ onReach }: ReachEndProps): null {
  useReachBottom(onReach);
  return null;
}
