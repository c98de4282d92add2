import { areaList } from '@vant/area-data';
import type { IndexedCity } from '@contract/places';
import { invalidField } from '@server/runtime/errors';

/** Rows of the national standard that group counties, and are no city. */
const GROUPINGS = /^县$|直辖/;
const KIND = /(市|地区|盟|自治州)$/;

/** The dictionary reads these by their commoner sounds. */
const READINGS: Partial<Record<string, string>> = {
  六安: 'lu an',
  长治: 'chang zhi',
  朝阳: 'chao yang',
  那曲: 'na qu',
  昌都: 'chang du',
};

function listNames(): string[] {
  const isOnMainland = ([code]: [string, string]): boolean => code < '810000';
  const { city_list: cities, county_list: counties, province_list: provinces } = areaList;
  // A county that its province governs directly stands in the city's place, as in an address.
  const direct = Object.entries(counties).filter(([code]) => code.slice(2, 4) === '90');
  const special = Object.entries(provinces).filter((province) => !isOnMainland(province));
  const names = [...Object.entries(cities).filter(isOnMainland), ...direct, ...special].map(
    ([, name]) => name,
  );
  return [...new Set(names)].filter((name) => !GROUPINGS.test(name));
}

const NAMES = listNames();

/** Takes 深圳 as well as 深圳市. Empty stays empty. */
export function cityNamed(typed: string): string {
  if (typed === '' || NAMES.includes(typed)) return typed;
  const [name, another] = NAMES.filter((known) => known.startsWith(typed));
  if (!name || another || typed.length < 2)
    throw invalidField('city', `没有找到城市“${typed}”，请填写地级市的名称`);
  return name;
}

let index: Promise<IndexedCity[]> | undefined;

async function buildIndex(): Promise<IndexedCity[]> {
  // Its dictionary is large, and most servers start without ever needing it.
  const { pinyin } = await import('pinyin-pro');
  const spell = (stem: string): string =>
    READINGS[stem] ?? pinyin(stem, { toneType: 'none', v: true });
  return NAMES.map((name) => ({ name, pinyin: spell(name.replace(KIND, '')) })).sort(
    (one, other) => (one.pinyin < other.pinyin ? -1 : 1),
  );
}

export const listCities = (): Promise<IndexedCity[]> => (index ??= buildIndex());
