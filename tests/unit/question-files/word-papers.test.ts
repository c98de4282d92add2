import fc from 'fast-check';
import sharp from 'sharp';
import { OPTION_LETTERS, type PortableQuestion } from '@contract/question-content';
import { parseQuestionFile } from '@server/modules/question-files';
import { writeDocx } from '@server/modules/question-files/word';
import { blankQuestion } from '@tests/support/questions/blank-question';
import {
  buildDocx,
  list,
  listDefinition,
  listItem,
  paragraph,
} from '@tests/support/questions/docx';
import { asPlain, randomBank, type PlainQuestion } from '@tests/support/questions/random-bank';

const SEEDED = { seed: 5, numRuns: 40 };
const TYPE_ORDER = ['single', 'multiple', 'judge', 'blank', 'essay'];

const html = (text: string) =>
  text && `<p>${text.replace(/&/g, '&amp;').replace(/</g, '&lt;')}</p>`;

const fromPlain = ({ type, stem, options, answer, explanation }: PlainQuestion) =>
  blankQuestion({
    type,
    stem: html(stem),
    options: options.map(html),
    answer: type === 'essay' ? html(String(answer)) : answer,
    explanation: html(explanation),
  });

/** Without what a paper sets in its own way: paragraphs' tags and the room left for answers. */
const comparable = (question: Parameters<typeof asPlain>[0]) =>
  JSON.parse(
    JSON.stringify(asPlain(question))
      .replace(/<\/?p>/g, '')
      .replace(/（\s*）/g, '（）')
      .replace(/_+/g, '_')
      .replace(/&quot;/g, '\\"'),
  );

const parse = (bytes: Uint8Array) => parseQuestionFile({ name: '试卷.docx', bytes });
const exported = (questions: PortableQuestion[], options = {}, picture?: Uint8Array) =>
  writeDocx(questions, { title: '期末练习', withAnswers: true, ...options }, async () => picture);

test('random banks with automatic numbers and letters are read back equal', () => {
  const numbering = listDefinition(0, ['decimal', '%1.'], ['upperLetter', '%2.']) + list(1, 0);
  const keyOf = ({ answer }: PlainQuestion) => {
    if (typeof answer === 'boolean') return answer ? '√' : '×';
    return typeof answer === 'string' ? answer : answer.map((gap) => gap.join('|')).join('；');
  };
  return fc.assert(
    fc.asyncProperty(randomBank, async (bank) => {
      const body = bank.flatMap((question) => [
        listItem(question.stem, 1),
        ...question.options.map((option) => listItem(option, 1, 1)),
        paragraph(`答案：${keyOf(question)}`),
        paragraph(question.explanation && `解析：${question.explanation}`),
      ]);
      const { questions } = await parse(buildDocx(body, { numbering }));
      expect(questions.map(({ question }) => comparable(question))).toEqual(
        bank.map(fromPlain).map(comparable),
      );
    }),
    SEEDED,
  );
});

test.each([true, false])('an exported paper is read back equal (by type: %s)', (groupByType) =>
  fc.assert(
    fc.asyncProperty(randomBank, async (bank) => {
      const expected = groupByType
        ? TYPE_ORDER.flatMap((type) => bank.filter((each) => each.type === type))
        : bank;
      const { questions } = await parse(await exported(bank.map(fromPlain), { groupByType }));
      expect(questions.map(({ question }) => comparable(question))).toEqual(
        expected.map(fromPlain).map(comparable),
      );
    }),
    SEEDED,
  ),
);

const choice = blankQuestion({
  stem: '<p>首都是（ ）。</p>',
  options: [...OPTION_LETTERS.slice(0, 4)].map((letter) => `<p>城市${letter}</p>`),
  answer: 'B',
  explanation: '<p>见课本。</p>',
  marks: 2,
});

test('a paper without answers holds neither key nor explanation', async () => {
  const { questions } = await parse(await exported([choice], { withAnswers: false }));
  expect(questions.map(({ question }) => question)).toMatchObject([
    { answer: null, explanation: '', marks: 2 },
  ]);
});

test.each([true, false])(
  'a group keeps its passage and children (by type: %s)',
  async (groupByType) => {
    const judge = blankQuestion({ type: 'judge', stem: '<p>城在河北岸。</p>', answer: false });
    const group = blankQuestion({
      type: 'group',
      stem: '<p>河边有一座城。</p>',
      children: [choice, judge],
    });
    const { questions } = await parse(await exported([choice, group, group], { groupByType }));
    const readGroup = {
      type: 'group',
      stem: expect.stringContaining('河边有一座城'),
      children: [
        { type: 'single', answer: 'B' },
        { type: 'judge', answer: false },
      ],
    };
    expect(questions.map(({ question }) => question)).toMatchObject([
      { answer: 'B' },
      readGroup,
      readGroup,
    ]);
  },
);

test('a question without a key comes back without one, and shifts no other key', async () => {
  const essay = blankQuestion({ type: 'essay', stem: '<p>简述折旧。</p>' });
  const bank = [{ ...choice, answer: null }, essay, choice];
  const { questions } = await parse(await exported(bank, { groupByType: false }));
  expect(questions.map(({ question }) => question.answer)).toEqual([null, null, 'B']);
});

test('pictures, merged cells, scripts and formulas survive export', async () => {
  const picture = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } })
    .webp()
    .toBuffer();
  const formulas = [
    '\\frac{1}{\\sqrt[3]{x}}',
    'a_{n}^{2}',
    '\\left(\\begin{matrix}1&amp;0\\end{matrix}\\right)',
    '\\overline{x}',
    '\\sum\\limits_{i}^{n}{i}',
  ];
  const parts = [
    'H<sub>2</sub>O',
    '<td rowspan="2">',
    '<td colspan="2">',
    ...formulas.map((latex) => `data-latex="${latex}"`),
  ];
  const stem =
    `<p>H<sub>2</sub>O<img src="/one.webp" width="30">${formulas.map((latex) => `<span data-latex="${latex}"></span>`).join('，')}</p>` +
    '<table><tr><td rowspan="2">年份</td><td colspan="2">产量</td></tr><tr><td>1</td><td>2</td></tr></table>';
  const { questions, pictures } = await parse(await exported([{ ...choice, stem }], {}, picture));
  for (const part of parts) expect(questions[0].question.stem).toContain(part);
  expect(await sharp(pictures[0]).metadata()).toMatchObject({ format: 'png', width: 40 });
});
