import fc from 'fast-check';
import { decodeText } from '@server/runtime/decode-text';
import { compareNames } from '@server/modules/course-import/planning/name-order';
import { fileTitle } from '@server/modules/course-import/planning/names';
import { planCourse } from '@server/modules/course-import/planning/plan-course';

const outline = (paths) =>
  planCourse(paths).chapters.map(
    ({ stage, title, lessons }) => `${stage.title} > ${title} > ${lessons.map((one) => one.title)}`,
  );

test.each([
  ['第1讲|第2讲|第10讲|第100讲'],
  ['第一章|第二章|第十章|第十一章|第二十章|第二十一章|第一百零五章'],
  ['第1讲 总论|第二讲 资产|03 负债|第４讲 收入|第 10 讲 报表'],
  ['一、总论|二、资产|三、负债|十、报表'],
  ['（一）总论|(二)资产|（三）负债|（十一）报表'],
  ['1 概述|1.1 定义|1.2 特征|1.10 小结|2.1 资产'],
  ['存货（上）|存货（中）|存货（下）'],
  ['第3讲上|第3讲下|第4讲'],
  ['上篇|中篇|下篇'],
  ['专题一 收入|专题二 费用|专题三 利润|专题十 报表'],
  ['第一章一般规定|第二章十大考点|第三章万能公式'],
  ['①概述|②资产|⑩报表'],
  ['Lesson 2|lesson 3|LESSON 10'],
  ['基础班|强化班|冲刺班'],
  ['导学|第1讲|第2讲|答疑|附录'],
])('%s is the order of study', (names) => {
  const ordered = names.split('|');
  const shuffles = fc.shuffledSubarray(ordered, { minLength: ordered.length });
  fc.assert(
    fc.property(shuffles, (shuffled) => {
      expect(shuffled.toSorted(compareNames)).toEqual(ordered);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['01_会计概述.MP4', '01 会计概述'],
  ['第1讲　 总论【1080P】.mp4.mp4', '第1讲 总论'],
  ['1.2 特征_高清.mp4', '1.2 特征'],
  ['讲义.docx.pdf', '讲义'],
  ['Cafe\u0301.md', 'Café'],
  ['高清.mp4', '高清'],
])('%s is titled %s', (name, title) => {
  expect(fileTitle(name)).toBe(title);
});

test('litter is neither a lesson nor a complaint', () => {
  const litter = `.DS_Store ._1.mp4 章/Thumbs.db Desktop.ini __MACOSX/1.mp4 ~$讲义.docx .git/a.md
    2.mp4.crdownload 3.mp4.part 4.mp4.baiduyun.p.downloading 4.mp4.baiduyun.p.downloading.cfg`;
  const plan = planCourse(['1.mp4', ...litter.split(/\s+/)]);
  expect(plan).toMatchObject({ lessons: [{ path: '1.mp4' }], unsupported: [] });
});

test('files beside chapters keep their place among them', () => {
  expect(outline(['结语.mp4', '第2章/a.mp4', '第1章/a.mp4', '导学.mp4', '0 须知.txt'])).toEqual([
    '第一阶段 > 开篇 > 导学,0 须知',
    '第一阶段 > 第1章 > a',
    '第一阶段 > 第2章 > a',
    '第一阶段 > 结语 > 结语',
  ]);
});

test('folders of chapters are stages', () => {
  expect(outline(['冲刺班/模考/1.mp4', '基础班/第1章/1.mp4', '导学.mp4'])).toEqual([
    '基础班 > 导学 > 导学',
    '基础班 > 第1章 > 1',
    '冲刺班 > 模考 > 1',
  ]);
});

test('folders inside a chapter are named after it', () => {
  expect(outline(['第一章/第二节/1.mp4', '第一章/第一节/1.mp4'])).toEqual([
    '第一阶段 > 第一章 · 第一节 > 1',
    '第一阶段 > 第一章 · 第二节 > 1',
  ]);
});

test('a video comes before the handout of the same name', () => {
  const paths = planCourse(['1.pdf', '1.mp4', '1.md']).lessons.map(({ path }) => path);
  expect(paths).toEqual(['1.mp4', '1.md', '1.pdf']);
});

test.each([
  [['a.jpg', '封面.PNG', '1.mp4'], '封面.PNG'],
  [['IMG_1.jpg', '章/图.png', '章/1.md'], 'IMG_1.jpg'],
  [['课/IMG_1.jpg', '课/章/1.mp4'], '课/IMG_1.jpg'],
  [['a.jpg', 'b.jpg', '1.mp4'], undefined],
  [['章/recovery.png', '章/1.md'], undefined],
])('the cover of %j is %s', (paths, cover) => {
  expect(planCourse(paths).cover).toBe(cover);
});

test('only a text at the top is the introduction', () => {
  const plan = planCourse(['课程简介.txt', '第1章/简介.md', '课程介绍.mp4']);
  expect(plan.intro.path).toBe('课程简介.txt');
  expect(plan.lessons).toHaveLength(2);
});

test.each([
  ['UTF-8', 'e4bc9ae8aea10a'],
  ['UTF-8 with a mark', 'efbbbfe4bc9ae8aea10d0a'],
  ['GBK', 'bbe1bcc60d0a'],
  ['UTF-16LE', 'fffe1a4fa18b0a00'],
  ['UTF-16BE', 'feff4f1a8ba1000a'],
  ['UTF-16LE without a mark', '1a4fa18b0a00'],
])('text in %s is read', (_encoding, hex) => {
  expect(decodeText(Buffer.from(hex, 'hex'))).toBe('会计\n');
});

test('binary data is no text', () => {
  expect(decodeText(Buffer.from('504b0304140000000800', 'hex'))).toBeUndefined();
});
