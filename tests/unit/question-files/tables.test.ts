import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { OPTION_LETTERS, QUESTION_TYPES } from '@contract/question-content';
import { readBlanks } from '@server/modules/question-files/keys/blanks';
import { parseQuestionFile, writeXlsx } from '@server/modules/question-files';
import { Embeds } from '@server/modules/question-files/marked-text';
import { readGrids } from '@server/modules/question-files/sheets';
import { findInGrids } from '@server/modules/question-files/tables';
import { blankQuestion } from '@tests/support/questions/blank-question';
import { asPlain, randomBank } from '@tests/support/questions/random-bank';
import { SHEET_FORMATS } from '@tests/support/questions/sheet-files';
import { workbook } from '@tests/support/spreadsheets';

const SEEDED = { seed: 5, numRuns: 4 };
const SHEET = 'xl/worksheets/sheet1.xml';

const gridsOf = (bytes, embeds = new Embeds()) => readGrids({ name: '题.xls', bytes }, embeds);
const find = (bytes, embeds = new Embeds()) => findInGrids(gridsOf(bytes, embeds), embeds);
const findInCsv = (...lines) => find(Buffer.from(lines.join('\n')));
const answersOf = ({ questions }) => questions.map(({ answer }) => answer);
const picture = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();

async function editedWorkbook(sheets, edits) {
  const files = unzipSync(await workbook(sheets));
  for (const [path, edit] of Object.entries(edits)) {
    files[path] = typeof edit === 'function' ? strToU8(edit(strFromU8(files[path]))) : edit;
  }
  return zipSync(files);
}

describe('random banks', () => {
  const SIX = [0, 1, 2, 3, 4, 5];
  const spread = ({ options }) => SIX.map((at) => options[at] ?? '');
  const labelled = ({ options }) => options.map((text, at) => `${OPTION_LETTERS[at]}．${text}`);
  function key({ type, answer, options }, spell = (letter) => letter, truths = ['×', '√']) {
    if (type === 'judge') return truths[Number(answer)];
    if (type === 'blank') return answer.map((accepted) => accepted.join('|')).join('；');
    return type === 'essay' ? answer : [...answer].map((one) => spell(one, options)).join('|');
  }
  const asNumber = (letter) => OPTION_LETTERS.indexOf(letter) + 1;
  const asText = (letter, options) => options[asNumber(letter) - 1];

  const LAYOUTS = {
    'a column per option': (bank) => [
      [
        'Explanation',
        'Question',
        ...SIX.map((at) => `选项  ${OPTION_LETTERS[at]}`),
        '答案（必填）',
      ],
      ...bank.map((one) => [one.explanation, one.stem, ...spread(one), key(one)]),
    ],
    'numbers under instructions': (bank) => [
      ['请填写题干和答案，答案写数字'],
      ['试题类型', '试题内容', '答案', '解析', ...SIX.map((at) => `选项${at + 1}`)],
      ...bank.map((one) => [
        QUESTION_TYPES[one.type],
        one.stem,
        key(one, asNumber, ['0', '1']),
        one.explanation,
        ...spread(one),
      ]),
    ],
    'sections with two-row headers': (bank) =>
      bank.flatMap((one) => [
        [`一、${QUESTION_TYPES[one.type]}`],
        ['题目', '正确答案', '解析', '选项'],
        ['', '', '', ...'ABCDEF'],
        [one.stem, key(one, asText), one.explanation, ...spread(one)],
      ]),
    'options in one cell': (bank) => [
      ['题干', '选项', '答案', '解析'],
      ...bank.map((one, at) => [
        one.stem,
        labelled(one).join(['\n', ' ', '|', '；'][at % 4]),
        key(one),
        one.explanation,
      ]),
    ],
    'options in the stem': (bank) => [
      ['题干', '答案', '解析'],
      ...bank.map((one) => [[one.stem, ...labelled(one)].join('\n'), key(one), one.explanation]),
    ],
    'a row per option': (bank) => [
      ['题干', '选项', '答案', '解析'],
      ...bank.flatMap((one) => [
        [one.stem, one.options[0] ?? '', key(one), one.explanation],
        ...one.options.slice(1).map((option) => ['', option]),
      ]),
    ],
  };
  const cases = Object.keys(LAYOUTS).flatMap((layout) =>
    Object.keys(SHEET_FORMATS).map((format) => [layout, format]),
  );

  test.each(cases)('%s, as %s, read back equal', async (layout, format) => {
    const readsBack = fc.asyncProperty(randomBank, async (bank) => {
      const { questions, problems } = find(await SHEET_FORMATS[format](LAYOUTS[layout](bank)));
      expect(questions.map(asPlain)).toEqual(bank.map(asPlain));
      expect(problems).toEqual([]);
    });
    await fc.assert(readsBack, SEEDED);
  });
});

describe('keys', () => {
  const HEADER = '题干,A,B,C,D,答案';

  test.each([
    ['an empty option keeps its place', ['问,甲,,丙,丁,C'], ['C']],
    ['a number that is also an option is left open', ['问,2,3,4,5,3'], [null]],
    ['other texts settle it', ['问,2,3,4,5,3', '问,甲,乙,丙,丁,丁'], ['B', 'D']],
    ['other numbers settle it', ['问,2,3,4,5,3', '问,甲,乙,丙,丁,1'], ['C', 'A']],
    ['a letter that is also an option is left open', ['问,B,A,O,AB,A'], [null]],
    ['other letters settle it', ['问,B,A,O,AB,A', '问,甲,乙,丙,丁,d'], ['A', 'D']],
    ['a zero leaves every number open', ['问,甲,乙,丙,丁,0', '问,甲,乙,丙,丁,2'], [null, null]],
    [
      'a true/false pair goes by its texts',
      ['问,错误,正确,,,A', '问,错误,正确,,,1'],
      [false, null],
    ],
    [
      'the stem’s brackets may hold it',
      ['问（B）,甲,乙,丙,丁,', '求P(A),甲,乙,丙,丁,'],
      ['B', null],
    ],
  ])('%s', (_, rows, answers) => {
    expect(answersOf(findInCsv(HEADER, ...rows))).toEqual(answers);
  });

  test('options may be ticked in their own rows', () => {
    expect(answersOf(findInCsv('题干,选项,是否正确', '问,甲,否', ',乙,是', ',丙,是'))).toEqual([
      'BC',
    ]);
  });

  test('another sheet answers by number, unless the numbers do not match up', () => {
    const answers = gridsOf(Buffer.from('题号,2,1\n答案,A,B'));
    const grids = gridsOf(Buffer.from('题号,题干,A,B\n1,问,甲,乙\n2,问,甲,乙\n2,问,甲,乙'));
    const found = findInGrids([...grids, ...answers], new Embeds());
    expect(answersOf(found)).toEqual(['B', null, null]);
    expect(found.problems).toEqual([
      { where: '第 2 行', message: expect.stringContaining('题号 2') },
    ]);
  });
});

describe('layouts', () => {
  test('a table without a header is read only if it is unmistakable', () => {
    const found = findInCsv('1,首都是？,甲,乙,丙,丁,B', '2,哪个最大？,甲,乙,丙,丁,D');
    expect(answersOf(found)).toEqual(['B', 'D']);
    expect(found.problems[0].message).toContain('没有表头');
    expect(findInCsv('首都是？,地理,甲,乙,丙,丁,B').questions).toEqual([]);
    expect(findInCsv('姓名,手机,等级', '张三,13500000000,A').questions).toEqual([]);
  });

  test('a question without a stem is not taken for a header', () => {
    const found = findInCsv('题号,题干,A,B,答案,题型', '1,,甲,乙,B,单选题', '2,问,甲,乙,A,单选题');
    expect(answersOf(found)).toEqual(['B', 'A']);
  });

  test('facts are read, and what is left out is reported', () => {
    const { questions, problems } = findInCsv(
      '题型,题干,答案,章节,考点,难度,年份,出处,分值,出题人',
      '3,天是蓝的,1,网络/TCP/IP,甲、乙,较难,2024年,真题,"1,5",王',
      ',,å',
    );
    expect(questions).toMatchObject([
      {
        type: 'judge',
        answer: true,
        chapterPath: ['网络', 'TCP/IP'],
        knowledgePoints: ['甲', '乙'],
        difficulty: 4,
        year: 2024,
        source: '真题',
        marks: 1.5,
      },
    ]);
    expect(problems.map(({ where }) => where)).toEqual(['第 3 行', '第 1 行']);
  });
});

describe('workbooks', () => {
  test('numbers read as they are shown, and a key that became a date is doubted', async () => {
    const shown = (value, format) => ({ value, format, type: Number });
    const options = [shown(0.5, '0%'), shown(0.1, '0.00'), shown(0.5, '# ?/?'), true];
    const rows = [
      ['题干', ...'ABCD', '答案'],
      ['问', ...options, shown(46024, 'm"月"d"日"')],
    ];
    expect(find(await workbook({ 多选题: rows })).questions).toMatchObject([
      {
        type: 'multiple',
        options: ['50%', '0.10', '1/2', 'TRUE'],
        answer: null,
        doubts: [expect.stringContaining('1月2日')],
      },
    ]);
  });

  test('a merged passage makes a group, and a hidden sheet is reported', async () => {
    const rows = [
      ['材料', '题干', '答案'],
      [{ value: '短文', rowSpan: 2 }, '甲', '对'],
      [null, '乙', '错'],
    ];
    const hide = (xml) => xml.replace('name="旧题"', 'name="旧题" state="hidden"');
    const { questions, problems } = find(
      await editedWorkbook({ 题: rows, 旧题: rows }, { 'xl/workbook.xml': hide }),
    );
    expect(questions).toMatchObject([
      { type: 'group', stem: '短文', children: [{ answer: true }, { answer: false }] },
    ]);
    expect(problems).toEqual([{ where: '工作表“旧题”', message: expect.stringContaining('隐藏') }]);
  });

  test('a WPS cell picture is kept, and an error is no answer', async () => {
    const png = await picture();
    const row =
      '<row r="2"><c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f></c><c t="e"><v>#REF!</v></c></row>';
    const bytes = await editedWorkbook(
      { 填空题: [['题干', '答案']] },
      {
        [SHEET]: (xml) => xml.replace('</sheetData>', `${row}</sheetData>`),
        'xl/cellimages.xml': strToU8(
          '<all><one><pic><cNvPr name="ID_1"/><blip r:embed="a"/></pic></one></all>',
        ),
        'xl/_rels/cellimages.xml.rels': strToU8('<all><one Id="a" Target="media/a.png"/></all>'),
        'xl/media/a.png': png,
      },
    );
    const embeds = new Embeds();
    const [{ stem, answer, doubts }] = find(bytes, embeds).questions;
    expect(png.equals(embeds.at(stem).bytes)).toBe(true);
    expect([answer, doubts]).toEqual([null, [expect.stringContaining('#REF!')]]);
  });
});

describe('export then import', () => {
  const question = (fields) => blankQuestion({ type: 'essay', stem: '<p>问</p>', ...fields });
  const paragraph = (text) =>
    text && `<p>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`;

  async function expectLossless(questions, png) {
    const parsed = await parseQuestionFile({
      name: '题库.xlsx',
      bytes: await writeXlsx(questions, async () => png),
    });
    // Every picture is the same one, though each use of it is read as a copy.
    const read = JSON.stringify(parsed.questions.map((one) => one.question));
    expect(JSON.parse(read.replace(/picture:\d+/g, 'picture:0'))).toEqual(questions);
    expect(parsed.pictures.filter((bytes) => !png.equals(bytes))).toEqual([]);
    expect(parsed.problems).toEqual([]);
    return parsed;
  }

  test('random banks with awkward characters', async () => {
    const awkward = fc.string({
      unit: fc.constantFrom(..."a或|;,/>$\\(){}='", '{{图1}}', '_x0041_'),
      minLength: 1,
      maxLength: 8,
    });
    const isLossless = fc.asyncProperty(randomBank, awkward, async (bank, text) => {
      const questions = bank.map((one) =>
        question({
          type: one.type,
          stem: paragraph(text.replaceAll('>', '') + one.stem),
          options: one.options.map(paragraph),
          answer:
            { essay: paragraph(`${one.answer}`), blank: [[text, '乙'], [text]] }[one.type] ??
            one.answer,
          explanation: paragraph(one.explanation),
          source: text,
          chapterPath: [text, text],
          knowledgePoints: [text],
          marks: 2.5,
          difficulty: 2,
          year: 2020,
        }),
      );
      await expectLossless(questions);
    });
    await fc.assert(isLossless, { ...SEEDED, numRuns: 30 });
  });

  test('whatever the editor can write', async () => {
    const png = await picture();
    const wrapped = (content, ...tags) =>
      fc
        .tuple(fc.constantFrom(...tags), content)
        .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`);
    const several = (item) =>
      fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.join(''));
    const words = fc.constantFrom(
      '甲',
      'a b',
      ' 乙 ',
      '丙\u00a0丁',
      '$1$',
      '&lt;p&gt;',
      '{{格式1}}',
      '\\(',
    );
    const inline = several(
      fc.oneof(
        words,
        wrapped(words, 'strong', 'u', 'em', 's', 'code', 'sup', 'span style="color:#cf1322"'),
        wrapped(
          words,
          'a href="https://example.com/?a=1&amp;b=2" rel="noopener noreferrer" target="_blank"',
        ),
        fc.constantFrom(
          '<br />',
          '<span data-latex="a&lt;b"></span>',
          '<img src="picture:0" width="8" height="8" />',
        ),
      ),
    );
    const line = wrapped(inline, 'p', 'p style="text-align:center"', 'h2');
    const row = wrapped(several(wrapped(line, 'td', 'th', 'td colspan="2"')), 'tr');
    const rich = several(
      fc.oneof(
        line,
        wrapped(several(wrapped(line, 'li')), 'ul', 'ol', 'ol start="3"'),
        wrapped(line, 'blockquote'),
        wrapped(wrapped(several(row), 'tbody'), 'table'),
        fc.constantFrom('<hr />', '<p></p>', '<pre><code>if a:\n  b\n</code></pre>'),
      ),
    );
    const isLossless = fc.asyncProperty(
      fc.array(rich, { minLength: 5, maxLength: 5 }),
      async ([stem, first, second, explanation, answer]) => {
        await expectLossless(
          [
            question({ type: 'single', stem, options: [first, second], answer: 'A', explanation }),
            question({ answer }),
            question({
              type: 'single',
              options: ['<p><strong>甲</strong></p>', '<p>乙</p>'],
              answer: 'A',
            }),
          ],
          png,
        );
      },
    );
    await fc.assert(isLossless, { ...SEEDED, numRuns: 30 });
  });

  test('an edited cell wins over its kept format, which is sanitised', async () => {
    const { questions } = await parseQuestionFile({
      name: '题库.xlsx',
      bytes: await workbook({
        题目: [
          ['题型', '题干'],
          ['简答题', '改过{{格式1}}'],
          ['简答题', '原文{{格式2}}'],
        ],
        '附件（导入时请保留）': [
          ['格式1', '<p><s>原文</s></p>'],
          ['格式2', '<p onclick="x()"><s>原文</s></p><script>x()</script>'],
        ],
      }),
    });
    expect(questions.map((one) => [one.question.stem, one.doubts.length])).toEqual([
      ['<p>改过</p>', 1],
      ['<p><s>原文</s></p>', 0],
    ]);
  });

  test('groups, styles, formulas, tables, pictures and long texts', async () => {
    const png = await picture();
    const table =
      '<table><tbody><tr><td colspan="2"><p>年</p></td></tr><tr><td><p>1</p></td><td></td></tr></tbody></table>';
    const child = {
      type: 'single',
      stem: '',
      options: ['<p>A. 甲</p>', '<p>B. 乙</p>'],
      answer: 'B',
      explanation: '',
      marks: 1,
    };
    const { pictures } = await expectLossless(
      [
        question({
          type: 'group',
          stem: `<p>H<sub>2</sub>O <img src="picture:0" alt="图" width="80"> 后</p>${table}`,
          children: [child, child],
        }),
        question({
          stem: '<p>=1+<strong>2</strong><span data-latex="x^2"></span></p>',
          answer: '<p><span data-latex="a\\\\]" data-display="block"></span></p>',
        }),
        question({
          type: 'single',
          options: ['<p>B</p>', '<p>A</p>'],
          answer: 'A',
          explanation: `<p><em>${'长'.repeat(70_000)}</em></p>`,
        }),
        question({ stem: '<p>注：简答题</p>' }),
      ],
      png,
    );
    expect(pictures.map((bytes) => png.equals(bytes))).toEqual([true]);
  });
});

test.each([
  ['(1)液体', '液体'],
  ['(1)(3)', '(1)(3)'],
])('the answer %s to one gap is %s', (cell, accepted) => {
  expect(readBlanks(cell, '常温下水是____。').answer).toEqual([[accepted]]);
});
