import { CHINESE_NUMERAL, parseChineseNumeral } from './chinese-numerals';

type Token = number | string;

/** A numeral counts only where it numbers something: in 第一章 and 专题一, but not in 一般纳税人. */
const COUNTING = new RegExp(
  `第\\s*(${CHINESE_NUMERAL})|(${CHINESE_NUMERAL})(?=[章节讲课篇部集册期]|单元|年级|\\P{Script=Han}|$)`,
  'gu',
);

/** Words that have an order of their own, which pinyin would scramble. */
const SEQUENCES: [pattern: RegExp, steps: string[]][] = [
  [/[上中下](?=[篇集册部卷半午]|\P{Script=Han}|$)/gu, ['上', '中', '下']],
  [/[初中高](?=级)/g, ['初', '中', '高']],
  [
    /(预习|入门|基础|精讲|进阶|强化|提高|习题|真题|串讲|冲刺|模考)(?=班|阶段|篇)/g,
    [
      '预习',
      '入门',
      '基础',
      '精讲',
      '进阶',
      '强化',
      '提高',
      '习题',
      '真题',
      '串讲',
      '冲刺',
      '模考',
    ],
  ],
];

const OPENING =
  /^(课程|课前)?(导学|导论|导言|导读|前言|序言|序章|序$|绪论|引言|开篇|开班|先导|介绍|简介)/;
const CLOSING = /^(课程)?(结语|结束语|结课|总结|后记|附录)/;

const collator = new Intl.Collator('zh-Hans-CN', { sensitivity: 'base' });

/** 第十一章、１１ and 11. all begin with the number 11. Punctuation only separates numbers. */
function tokenize(name: string): Token[] {
  let text = name
    .normalize('NFKC')
    .replace(
      COUNTING,
      (_, counted?: string, bare?: string) => ` ${parseChineseNumeral(counted ?? bare ?? '')} `,
    )
    .replace(/第\s*(?=\d)/g, ' ');
  for (const [pattern, steps] of SEQUENCES) {
    text = text.replace(pattern, (step) => ` ${steps.indexOf(step) + 1} `);
  }
  return text
    .split(/(\d+)/)
    .map((part) => part.replace(/[^\p{L}\d]/gu, ''))
    .filter(Boolean)
    .map((part) => (/^\d/.test(part) ? Number(part) : part));
}

function rank(name: string): number {
  if (OPENING.test(name)) return -1;
  return CLOSING.test(name) ? 1 : 0;
}

function compareTokens(left: Token, right: Token, isFirst: boolean): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (typeof left === 'string' && typeof right === 'string') return collator.compare(left, right);
  // Numbered names come before the rest, but "1 概述" comes before "1.1".
  return (typeof left === 'number') === isFirst ? -1 : 1;
}

/** Orders titles as the teacher who numbered them meant. */
export function compareNames(left: string, right: string): number {
  if (rank(left) !== rank(right)) return rank(left) - rank(right);
  const [leftTokens, rightTokens] = [tokenize(left), tokenize(right)];
  for (const [index, token] of leftTokens.entries()) {
    const other = rightTokens[index];
    const order = other === undefined ? 1 : compareTokens(token, other, index === 0);
    if (order !== 0) return order;
  }
  return leftTokens.length - rightTokens.length;
}
