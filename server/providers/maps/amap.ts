import { z } from 'zod';
import { askMap, signed, type MapApi } from './request';
import type { FindRegion } from './types';

const QUOTA_SPENT = '今天的额度已用完，请到高德开放平台查看配额。';

export const REGEO: MapApi = {
  name: '高德地图',
  endpoint: 'AMAP_ENDPOINT',
  path: '/v3/geocode/regeo',
  errorSchema: z
    .object({ status: z.string(), infocode: z.string() })
    .transform(({ status, infocode }) => (status === '1' ? null : infocode)),
  remedies: {
    10001: 'Key 不正确或已过期，请到高德开放平台重新复制。',
    10003: QUOTA_SPENT,
    10004: '查询太频繁，请一分钟后再试。',
    10005: '服务器的 IP 不在这个 Key 的白名单中。',
    10007: '签名没有通过，请检查数字签名私钥。',
    10009: '这个 Key 的服务平台不是“Web 服务”，请重新添加一个。',
    10044: QUOTA_SPENT,
  },
};

/** Amap writes an empty text as `[]`. */
const part = z.string().catch('');

const answerSchema = z.object({
  regeocode: z.object({
    addressComponent: z.object({ province: part, city: part, district: part, adcode: part }),
  }),
});

const PROVINCE_THAT_IS_A_CITY = /(市|特别行政区)$/;

export const findAmapRegion: FindRegion = async ({ key, signingSecret }, point) => {
  const query = { key, location: `${point.longitude},${point.latitude}` };
  const { regeocode } = await askMap(REGEO, signed(query, signingSecret), answerSchema);
  const { province, city, district, adcode: areaCode } = regeocode.addressComponent;
  if (city) return { province, city, district, areaCode };
  if (PROVINCE_THAT_IS_A_CITY.test(province)) {
    return { province, city: province, district, areaCode };
  }
  // A county that its province governs directly stands in the city's place.
  return district ? { province, city: district, district: '', areaCode } : null;
};
