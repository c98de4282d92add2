import { matchesCity } from '@app/features/places/city-search';
import { cityNamed, listCities } from '@server/modules/places/cities';

test.each([
  ['sz', '深圳市'],
  ['shenz', '深圳市'],
  ['chongqing', '重庆市'],
  ['changsha', '长沙市'],
  ['xiamen', '厦门市'],
  ['luan', '六安市'],
  ['bengbu', '蚌埠市'],
  ['lvliang', '吕梁市'],
  ["xi'an", '西安市'],
  ['仙桃', '仙桃市'],
  ['xianggang', '香港特别行政区'],
])('%s finds %s', async (typed, name) => {
  expect((await listCities()).filter((city) => matchesCity(city, typed))).toContainEqual(
    expect.objectContaining({ name }),
  );
});

test('a city is known without its suffix, and a district is refused', () => {
  expect(['北京', '延边', '深圳市'].map(cityNamed)).toEqual([
    '北京市',
    '延边朝鲜族自治州',
    '深圳市',
  ]);
  expect(() => cityNamed('海淀')).toThrow('没有找到城市“海淀”');
});
