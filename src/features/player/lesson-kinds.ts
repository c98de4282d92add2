import type { LessonKind } from '@contract/courses';

export const isDocument = (kind: LessonKind | undefined): boolean =>
  kind === 'article' || kind === 'pdf';
