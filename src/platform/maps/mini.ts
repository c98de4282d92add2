import Taro from '@tarojs/taro';
import { toast } from '../feedback';
import type { ChoosePlace, OpenPlace } from './types';

export const openPlace: OpenPlace = (place) => {
  Taro.openLocation(place).catch(() => toast('地图没有打开，请稍后再试'));
};

export const choosePlace: ChoosePlace = async () => {
  try {
    const { name, address, longitude, latitude } = await Taro.chooseLocation({});
    return {
      name: name || '选定的位置',
      address,
      longitude: Number(longitude),
      latitude: Number(latitude),
    };
  } catch (failure) {
    const isCancelled = /cancel/.test((failure as { errMsg?: string }).errMsg ?? '');
    if (!isCancelled) toast('没能打开地图选点，请检查位置权限');
    return undefined;
  }
};
