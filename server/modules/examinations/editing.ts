import { and, eq } from 'drizzle-orm';
import { examFields, MILESTONE_ORDER, MILESTONES, type ExamFields } from '@contract/examinations';
import { OBJECT_TYPES } from '@contract/links';
import {
  allowJumps,
  assertProducts,
  defineEditing,
  defineImport,
  findCampaigns,
} from '@server/modules/campaigns';
import { cityNamed } from '@server/modules/places';
import { findSubjectByName, readSubject } from '@server/modules/subjects';
import { CellProblem, readDay } from '@server/runtime/spreadsheets';
import { followChange } from './following';
import { examinations } from './tables';

const UNDECIDED = /^(待定|未定|另行通知|暂无|无|[-—–/]+)$/;

allowJumps(OBJECT_TYPES.examination, examinations);

export const examEditing = defineEditing(examinations, {
  async columnsOf(fields: ExamFields) {
    await readSubject(fields.subjectId);
    await assertProducts('articleIds', fields.articleIds);
    return { ...fields, city: cityNamed(fields.city) };
  },
  audited: (exam) =>
    Object.fromEntries(
      MILESTONE_ORDER.map((milestone) => [MILESTONES[milestone], exam[milestone] ?? '']),
    ),
  afterChanging: (before, after) => Promise.resolve(followChange(before, after)),
});

export const importExams = defineImport({
  headings: {
    title: ['考试名称', '名称', '考试'],
    subject: ['科目', '考试科目'],
    city: ['城市', '地区', '考区'],
    registerFrom: ['报名开始', '报名开始时间', '报名开始日期'],
    registerTo: ['报名截止', '报名截止时间', '报名截止日期', '报名结束'],
    ticketOn: ['打印准考证', '准考证打印', '准考证打印时间'],
    examOn: ['考试日期', '考试时间'],
    resultOn: ['公布成绩', '成绩公布', '成绩查询', '成绩公布时间'],
    registerUrl: ['报名网址', '报名链接', '报名入口'],
    notes: ['说明', '备注'],
  },
  required: ['title', 'subject', 'examOn'],
  schema: examFields,
  editing: examEditing,
  async read({ subject: subjectName = '', city: cityName = '', ...cells }) {
    const subject = await findSubjectByName(subjectName);
    if (!subject) throw new CellProblem(`学校没有“${subjectName}”这个科目`);
    const city = cityName === '全国' ? '' : cityNamed(cityName);
    const days: Record<string, string | null> = {};
    for (const milestone of MILESTONE_ORDER) {
      const cell = cells[milestone];
      if (cell) days[milestone] = UNDECIDED.test(cell) ? null : readDay(cell);
    }
    const isSame = and(eq(examinations.title, cells.title ?? ''), eq(examinations.city, city));
    const [existing] = await findCampaigns(examinations, isSame);
    return { existing, values: { ...cells, ...days, city, subjectId: subject.id } };
  },
});
