export interface LessonFile {
  path: string;
  fingerprint: string;
}

/**
 * Pairs the files in a folder, by path, with those imported before. Content counts for more than a
 * name, since teachers renumber their files to fit a new one in.
 */
export function matchLessons<Known extends LessonFile>(
  files: readonly LessonFile[],
  known: readonly Known[],
): Map<string, Known> {
  const matches = new Map<string, Known>();
  const taken = new Set<Known>();
  const keys: ((file: LessonFile) => string)[] = [
    ({ path, fingerprint }) => `${fingerprint} ${path}`,
    ({ fingerprint }) => fingerprint,
    ({ path }) => path,
  ];

  for (const keyOf of keys) {
    const waiting = new Map<string, Known[]>();
    for (const lesson of known.filter((one) => !taken.has(one))) {
      waiting.set(keyOf(lesson), [...(waiting.get(keyOf(lesson)) ?? []), lesson]);
    }
    for (const file of files.filter(({ path }) => !matches.has(path))) {
      const lesson = waiting.get(keyOf(file))?.shift();
      if (!lesson) continue;
      matches.set(file.path, lesson);
      taken.add(lesson);
    }
  }
  return matches;
}
