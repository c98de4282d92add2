import { buffer } from 'node:stream/consumers';
import { SKILL_LEVELS, type MonthSpan } from '@contract/resume-parts';
import { AVAILABILITIES, type ResumeContent } from '@contract/resumes';
import { pdfFonts } from './pdf-fonts';
import { ageOf } from './reading';

const MARGIN = 56;
const PHOTO = { width: 72, height: 96 };
const DATE_WIDTH = 120;
/** A heading nearer than this to the page's foot would be parted from its text. */
const KEEP_TOGETHER = 60;
const [INK, QUIET, BRAND] = ['#1a1a1a', '#666666', '#1268e3'];

interface Entry {
  title?: string;
  aside?: string;
  text?: string;
}

const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ');
const dotted = (month: string): string => month.slice(0, 7).replace('-', '.');
const spanOf = ({ startMonth, endMonth }: MonthSpan): string =>
  `${dotted(startMonth)} – ${endMonth ? dotted(endMonth) : '至今'}`;

function sectionsOf(resume: ResumeContent, schoolName: string): [string, Entry[]][] {
  const { wants, strengths, works, projects, schoolings, qualifications, awards, skills, remarks } =
    resume;
  const essay = (text: string): Entry[] => (text ? [{ text }] : []);
  const earned = awards.map(({ title, holderName, number, issuedOn }) => ({
    title,
    aside: dotted(issuedOn),
    text: `${schoolName}已核验 · 持证人 ${holderName} · 编号 ${number}`,
  }));
  return [
    [
      '求职期望',
      wants.map((want) => ({
        title: joined(want.position, want.city),
        aside: `${want.salaryMinYuan}–${want.salaryMaxYuan} 元/月`,
        text: want.industries.join('、'),
      })),
    ],
    ['个人优势', essay(strengths)],
    [
      '工作经历',
      works.map((work) => ({
        title: joined(work.company, work.title),
        aside: spanOf(work),
        text: work.description,
      })),
    ],
    [
      '项目经历',
      projects.map((one) => ({
        title: joined(one.name, one.role),
        aside: spanOf(one),
        text: one.description,
      })),
    ],
    [
      '教育经历',
      schoolings.map((one) => ({
        title: joined(one.school, one.major, one.educationName),
        aside: spanOf(one),
      })),
    ],
    [
      '资格证书',
      [
        ...qualifications.map((one) => ({ title: one.name, aside: dotted(one.obtainedMonth) })),
        ...earned,
      ],
    ],
    [
      '专业技能',
      essay(skills.map(({ name, level }) => `${name}（${SKILL_LEVELS[level]}）`).join('、')),
    ],
    ['其他说明', essay(remarks)],
  ];
}

/** A4, with real text and the glyphs that it uses embedded. `photo` is a JPEG. */
export async function writeResumePdf(
  resume: ResumeContent,
  schoolName: string,
  photo?: Buffer,
): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  const { regular, bold, printable } = pdfFonts();
  const pdf = new PdfDocument({
    size: 'A4',
    margin: MARGIN,
    lang: 'zh-CN',
    info: { Title: `${resume.name}的简历` },
  });
  pdf.registerFont('regular', regular).registerFont('bold', bold);
  const width = pdf.page.width - 2 * MARGIN;

  function write(
    text: string,
    font: string,
    size: number,
    colour: string,
    options: PDFKit.Mixins.TextOptions = {},
  ): void {
    pdf
      .font(font)
      .fontSize(size)
      .fillColor(colour)
      .text(printable(text), MARGIN, pdf.y, { width, lineGap: 2, ...options });
  }

  function leaveSpace(gap: number, needed: number): void {
    pdf.y += gap;
    if (pdf.y > pdf.page.height - MARGIN - needed) pdf.addPage();
  }

  function writeEntry({ title, aside = '', text }: Entry): void {
    leaveSpace(6, KEEP_TOGETHER / 2);
    const top = pdf.y;
    if (title) {
      write(aside, 'regular', 10.5, QUIET, { align: 'right' });
      pdf.y = top;
      write(title, 'bold', 10.5, INK, { width: width - DATE_WIDTH });
    }
    if (text) write(text, 'regular', 10, INK);
  }

  const { name, sex, birthday, city, educationName, experienceName, phone, email, availability } =
    resume;
  const beside = { width: width - PHOTO.width };
  write(name, 'bold', 24, INK, beside);
  write(
    joined(sex ? '男' : '女', `${ageOf(birthday)} 岁`, educationName, experienceName, city),
    'regular',
    10.5,
    QUIET,
    beside,
  );
  write(joined(phone, email, AVAILABILITIES[availability]), 'regular', 10.5, QUIET, beside);
  if (photo) {
    const top = pdf.y;
    pdf.image(photo, MARGIN + beside.width, MARGIN, PHOTO);
    pdf.y = Math.max(top, MARGIN + PHOTO.height);
  }

  for (const [heading, entries] of sectionsOf(resume, schoolName)) {
    if (entries.length === 0) continue;
    leaveSpace(14, KEEP_TOGETHER);
    write(heading, 'bold', 13, BRAND);
    pdf
      .moveTo(MARGIN, pdf.y)
      .lineTo(MARGIN + width, pdf.y)
      .lineWidth(0.5)
      .stroke(BRAND);
    entries.forEach(writeEntry);
  }
  pdf.end();
  return buffer(pdf);
}
