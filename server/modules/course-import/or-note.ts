import { Refusal } from '@server/runtime/errors';
import type { PathProblem } from './planning/classify';

/** Runs `work`. If it refuses the file, notes why, so that the rest of the folder still imports. */
export async function orNote<Result>(
  problems: PathProblem[],
  path: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    // A storage that is down is no fault of this file's, and stops the import.
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    problems.push({ path, reason: error.message });
    return undefined;
  }
}
