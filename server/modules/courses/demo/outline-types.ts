import type { DemoAssetName } from '@server/modules/files';
import type { CourseChanges } from '../records';
import type { DemoCourseKey } from './find';

/** A lesson is one of the shipped files, under the file's own title, or an article. */
export type DemoLesson = ({ asset: DemoAssetName } | { title: string; html: string }) & {
  isTrial?: boolean;
};

export interface DemoChapter {
  /** Starts a new stage with this title. */
  stage?: string;
  title: string;
  lessons: DemoLesson[];
}

export interface DemoCourse {
  key: DemoCourseKey;
  subject: string;
  details: CourseChanges;
  chapters: DemoChapter[];
  /** How many of the numbered demo learners are enrolled. */
  classSize: number;
}
