import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { ROSTER_BATCH_SIZE, type RosterEntry, type RosterTally } from '@contract/rosters';
import { api } from '../lib/api';
import { useUnsavedChanges } from '../ui/unsaved-changes';

interface ImportProgress extends RosterTally {
  doneRows: number;
}

const NOT_STARTED: ImportProgress = { doneRows: 0, created: 0, granted: 0, alreadyHeld: 0 };

export interface RosterImport {
  run: UseMutationResult<void, Error, RosterEntry[]>;
  progress: ImportProgress;
}

/** Sends the rows batch by batch. Run again after a failure, it goes on where it stopped. */
export function useRosterImport(fileName: string): RosterImport {
  const [progress, setProgress] = useState(NOT_STARTED);
  const isOnScreen = useRef(false);
  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);

  const run = useMutation({
    async mutationFn(all: RosterEntry[]) {
      let total = progress;
      while (total.doneRows < all.length && isOnScreen.current) {
        const entries = all.slice(total.doneRows, total.doneRows + ROSTER_BATCH_SIZE);
        const tally = await api('POST /api/admin/rosters/import', { body: { fileName, entries } });
        total = {
          doneRows: total.doneRows + entries.length,
          created: total.created + tally.created,
          granted: total.granted + tally.granted,
          alreadyHeld: total.alreadyHeld + tally.alreadyHeld,
        };
        setProgress(total);
      }
    },
  });
  useUnsavedChanges(run.isPending);
  return { run, progress };
}
