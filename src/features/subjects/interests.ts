import { useQuery } from '@tanstack/react-query';
import { api } from '@app/lib/api';
import { errorMessage } from '@app/lib/api-error';
import { useSession } from '@app/lib/auth';
import { usePageVisible } from '@app/lib/page-context';
import { storedValue } from '@app/lib/stored-value';
import { toast } from '@app/platform/feedback';
import type { Interests, Subject } from '@contract/subjects';
import { findSubject, useSubjectTree } from './subject-tree';

const SAVE = 'POST /api/consumer-pc/KnowledgeSystemApp/ConserveUsersKnowledgeSystemRelation';
const READ = 'GET /api/consumer-pc/KnowledgeSystemApp/GetMyUsersKnowledgeSystemRelationList';

/** A guest's own choice has no `userId`. A learner's is a copy of what the server keeps. */
type DeviceInterests = Interests & { userId: string | null };

const NONE: DeviceInterests = { subjectIds: [], currentId: null, userId: null };

const onDevice = storedValue('interest', NONE);

/** Carries a guest's choice over to the account, or else fetches the account's. */
async function synchronise(userId: string): Promise<Interests> {
  const before = onDevice.get();
  const { subjectIds, currentId } = before;
  const saved =
    before.userId === null && subjectIds.length > 0
      ? await api(SAVE, { body: { subjectIds, currentId, merge: true } })
      : await api(READ);
  // A choice made while the answer travelled is newer than the answer.
  if (onDevice.get() === before) onDevice.set({ ...saved, userId });
  return saved;
}

/** Shows the choice at once. If the server refuses it, says why, takes it back and gives false. */
export async function saveInterests(chosen: Interests): Promise<boolean> {
  const { userId } = useSession.getState();
  const before = onDevice.get();
  onDevice.set({ ...chosen, userId });
  if (userId === null) return true;
  try {
    onDevice.set({ ...(await api(SAVE, { body: chosen }, { hint: true })), userId });
    return true;
  } catch (error) {
    onDevice.set(before);
    toast(errorMessage(error));
    return false;
  }
}

export interface MyInterests extends Interests {
  subjects: Subject[];
}

export function useInterests(): MyInterests {
  const { userId } = useSession();
  const isVisible = usePageVisible();
  useQuery({
    queryKey: [READ, userId],
    queryFn: () => (userId === null ? NONE : synchronise(userId)),
    enabled: userId !== null && isVisible,
  });

  const kept = onDevice.use();
  const mine = kept.userId === null || kept.userId === userId ? kept : NONE;
  const tree = useSubjectTree().data;
  if (!tree) return { subjectIds: mine.subjectIds, currentId: mine.currentId, subjects: [] };

  // The school may have deleted a subject since it was chosen.
  const subjects = mine.subjectIds
    .map((id) => findSubject(tree, id))
    .filter((subject) => subject !== undefined);
  return {
    subjects,
    subjectIds: subjects.map(({ id }) => id),
    currentId: findSubject(tree, mine.currentId)?.id ?? null,
  };
}

/** The subject that home and lists follow. Undefined shows everything. */
export function useCurrentSubjectId(): string | undefined {
  return useInterests().currentId ?? undefined;
}
