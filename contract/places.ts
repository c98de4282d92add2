import { z } from 'zod';
import { requiredText, text } from './common';
import { defineCalls } from './define';

/** Coercion alone would read an empty parameter as 0, which is a real place. */
function degrees(name: string, limit: number) {
  const message = `${name}应为 -${limit} 到 ${limit} 之间的数字`;
  return z.preprocess(
    (value: number | string) => (value === '' ? NaN : Number(value)),
    z.number(message).min(-limit, message).max(limit, message),
  );
}

/** In GCJ-02, which Chinese maps use. */
export const pointSchema = z.object(
  { longitude: degrees('经度', 180), latitude: degrees('纬度', 90) },
  '请按“经度,纬度”填写，例如 116.3168,39.9847',
);
export type Point = z.infer<typeof pointSchema>;

/** Spread into the query of a call that takes a position. */
export const pointQuery = { Lng: degrees('经度', 180), Lat: degrees('纬度', 90) };

const addressSchema = z.object({
  mergedName: z
    .string()
    .describe('Country, province, city and any district: 中国,广东省,深圳市,南山区'),
  areaCode: z.string().describe('The six-digit code of the administrative division.'),
});
export type Address = z.infer<typeof addressSchema>;

const citySchema = z.object({
  name: z.string(),
  pinyin: z.string().describe('Such as shen zhen.'),
});
export type IndexedCity = z.infer<typeof citySchema>;

const placeSchema = pointSchema.extend({ name: z.string(), address: z.string() });
export type NamedPlace = z.infer<typeof placeSchema>;

export const placesCalls = defineCalls({
  'GET /api/identity/Address/Address': {
    summary: 'Name the district at a GCJ-02 position',
    access: 'guest',
    query: z.object(pointQuery),
    response: addressSchema
      .nullable()
      .describe('Null outside China’s cities, and when the school has no map provider.'),
    aliases: ['GET /api/consumer-oc/Site/AddressByLatAndLng'],
  },
  'GET /api/identity/Address/Search': {
    summary: 'Places by name, from the map provider',
    access: 'guest',
    query: z.object({ keyword: requiredText(50), city: text(30).default('') }),
    response: z.array(placeSchema).nullable().describe('Null when the school has no map provider.'),
  },
  'GET /api/consumer-oc/Site/allCity': {
    summary: 'Every city, in the order of its pinyin',
    access: 'guest',
    response: z.array(citySchema),
  },
});
