import { fillFields } from '@server/modules/subscriptions/fields';

function fit(key, title, platform = 'weapp') {
  const values = { '{标题}': title, '{内容}': '内容', '{时间}': '', '{学校}': '' };
  return fillFields({ platform, fields: [{ key, value: '{标题}' }] }, values)[key];
}

test.each([
  ['thing1', '字'.repeat(20), '字'.repeat(20)],
  ['thing1', '字'.repeat(21), `${'字'.repeat(19)}…`],
  ['thing1', '😀'.repeat(11), `${'😀'.repeat(9)}…`],
  ['thing1', '第一行\n第二行', '第一行 第二行'],
  ['thing1', '照抄 {内容} $&', '照抄 {内容} $&'],
  ['character_string2', `订单 ${'A-1'.repeat(11)}`, 'A-1'.repeat(11).slice(0, 32)],
  ['number3', '得分 92.5 分', '92.5'],
  ['letter4', '等级 A1', 'A'],
  ['phrase5', '1 报名已经成功', '报名已经成'],
  ['name6', '演示学员'.repeat(3), '演示学员演示学员演示'],
  ['name6', 'a'.repeat(21), 'a'.repeat(20)],
  ['phone_number7', '电话 010-12345678', '010-12345678'],
  ['amount8', '到账 ￥12.50', '￥12.50'],
  ['symbol9', '涨 %', '%'],
])('WeChat’s %s makes %j fit', (key, title, fitted) => expect(fit(key, title)).toBe(fitted));

test('a Douyin keyword is prose, whatever it is called', () => {
  expect(fit('number1', '字'.repeat(21), 'tt')).toBe(`${'字'.repeat(19)}…`);
});
