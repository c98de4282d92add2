import { z } from 'zod';
import { askMap, signed, type MapApi } from './request';
import type { FindRegion } from './types';

const WRONG_KEY = 'Key 不正确，请到腾讯位置服务的控制台重新复制。';

export const GEOCODER: MapApi = {
  name: '腾讯位置服务',
  endpoint: 'TENCENT_MAP_ENDPOINT',
  path: '/ws/geocoder/v1',
  errorSchema: z
    .object({ status: z.number() })
    .transform(({ status }) => (status === 0 ? null : String(status))),
  remedies: {
    110: '这个 Key 只允许指定的域名使用。请改用“签名校验”或“授权 IP”。',
    111: '签名没有通过，请检查 Secret Key（SK）。',
    112: '服务器的 IP 不在这个 Key 的“授权 IP”中。',
    120: '每秒的查询次数超过了配额，请稍后再试。',
    121: '今天的额度已用完，或还没有为这个 Key 分配“逆地址解析”的额度。',
    190: WRONG_KEY,
    199: '这个 Key 还没有启用 WebServiceAPI。',
    311: WRONG_KEY,
  },
};

/** Abroad and at sea, the parts are left out. */
const part = z.string().default('');

const answerSchema = z.object({
  result: z.object({
    ad_info: z.object({ province: part, city: part, district: part, adcode: part }),
  }),
});

export const findTencentRegion: FindRegion = async ({ key, signingSecret }, point) => {
  const query = { key, location: `${point.latitude},${point.longitude}` };
  const signedQuery = signed(query, signingSecret, `${GEOCODER.path}?`);
  const { result } = await askMap(GEOCODER, signedQuery, answerSchema);
  const { province, city, district, adcode } = result.ad_info;
  return province && city ? { province, city, district, areaCode: adcode } : null;
};
