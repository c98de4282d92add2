/** Records of one kind that are filed under a subject. */
export interface SubjectUse {
  /** What follows their number, such as 门课程. */
  unit: string;
  names: string[];
}

type UseFinder = (subjectId: string) => Promise<SubjectUse>;

const NAMED_COUNT = 3;
const finders: UseFinder[] = [];

/** A module whose records refer to subjects says so here, which keeps those from being deleted. */
export function registerSubjectUse(finder: UseFinder): void {
  finders.push(finder);
}

function describe({ unit, names }: SubjectUse): string {
  const named = names.slice(0, NAMED_COUNT).join('、');
  return `${names.length} ${unit}（${named}${names.length > NAMED_COUNT ? '等' : ''}）`;
}

/** Everything that uses a subject, in words. Empty when nothing does. */
export async function describeUses(subjectId: string, children: SubjectUse): Promise<string> {
  const uses = [children];
  for (const find of finders) uses.push(await find(subjectId));
  return uses
    .filter(({ names }) => names.length > 0)
    .map(describe)
    .join('和 ');
}
