import type { OwnResume, ResumeContent } from '@contract/resumes';

/** The weightiest first. The basic details, without which there is no resume, are worth the rest. */
const CHECKS: { name: string; points: number; isMet(resume: ResumeContent): boolean }[] = [
  {
    name: '工作或项目经历',
    points: 20,
    isMet: ({ works, projects }) => works.length + projects.length > 0,
  },
  { name: '教育经历', points: 15, isMet: ({ schoolings }) => schoolings.length > 0 },
  { name: '求职期望', points: 15, isMet: ({ wants }) => wants.length > 0 },
  { name: '个人优势', points: 10, isMet: ({ strengths }) => strengths !== '' },
  {
    name: '证书',
    points: 10,
    isMet: ({ qualifications, awards }) => qualifications.length + awards.length > 0,
  },
  { name: '专业技能', points: 5, isMet: ({ skills }) => skills.length > 0 },
  { name: '照片', points: 5, isMet: ({ photoId }) => photoId !== null },
];

export function measureCompleteness(
  resume: ResumeContent,
): Pick<OwnResume, 'completeness' | 'missing'> {
  const unmet = CHECKS.filter((check) => !check.isMet(resume));
  return {
    completeness: unmet.reduce((left, { points }) => left - points, 100),
    missing: unmet.map(({ name }) => name),
  };
}
