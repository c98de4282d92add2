import { useState } from 'react';
import { checkInput } from '@contract/check-input';
import { draftEditSchema, type Design } from '@contract/decoration-staff';
import type { DesignContent } from '@contract/designs';
import { useApiMutation } from '../../lib/queries';
import { ApiError } from '../../lib/send';
import { useUnsavedChanges } from '../../ui/unsaved-changes';
import type { Part } from './part';
import type { Problems } from './problems';

interface Work {
  content: DesignContent;
  /** The content as it was last loaded or saved, and the server's version then. */
  saved: DesignContent;
  version: number;
}

export interface Draft {
  root: Part<DesignContent>;
  isUnsaved: boolean;
  problems: Problems;
  /** A refusal that belongs to no field. */
  failure?: ApiError;
  /** Goes up each time that saving is refused for its fields. */
  refusalCount: number;
  isSaving: boolean;
  isPublishing: boolean;
  save(): Promise<void>;
  publish(): Promise<void>;
  discard(): void;
  /** Saves over what someone else saved, once the person has seen the conflict. */
  overwrite(): Promise<void>;
}

/** Untouched work follows the server. Edited work keeps its version, so that a conflict shows. */
function currentWork(work: Work | undefined, { draft, version }: Design): Work {
  const isKept = work && (work.content !== work.saved || work.version >= version);
  return isKept ? work : { content: draft, saved: draft, version };
}

/** The state of an editor: the edits, their problems, and saving or publishing them. */
export function useDraft(design: Design): Draft {
  const [work, setWork] = useState<Work>();
  const [isChecking, setChecking] = useState(false);
  const [refusal, setRefusal] = useState<{ error: ApiError; content: DesignContent }>();
  const [refusalCount, setRefusalCount] = useState(0);
  const saving = useApiMutation('PUT /api/admin/designs/{id}', {
    quiet: true,
    done: '草稿已保存，发布后学员才会看到',
  });
  const publishing = useApiMutation('POST /api/admin/designs/{id}/publish', {
    quiet: true,
    done: '已发布',
  });

  const { content, saved, version } = currentWork(work, design);
  const isUnsaved = content !== saved;
  useUnsavedChanges(isUnsaved);
  const checked = checkInput(draftEditSchema, { draft: content, version });

  async function submit(send: typeof saving.mutateAsync, fromVersion = version): Promise<void> {
    setRefusal(undefined);
    setChecking(!checked.isValid);
    if (!checked.isValid) return setRefusalCount((count) => count + 1);
    try {
      const body = { ...checked.data, version: fromVersion };
      const result = await send({ params: { id: design.id }, body });
      setWork((newest) => ({
        content: currentWork(newest, design).content,
        saved: content,
        version: result.version,
      }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setRefusal({ error, content });
      if (error.details?.fields) setRefusalCount((count) => count + 1);
    }
  }

  function update(change: (old: DesignContent) => DesignContent): void {
    setWork((newest) => {
      const current = currentWork(newest, design);
      return { ...current, content: change(current.content) };
    });
  }

  // The server's paths hold only until the next edit, which may move rows.
  const refusedFields = refusal?.content === content ? refusal.error.details?.fields : undefined;
  return {
    root: { value: content, path: 'draft', update },
    isUnsaved,
    problems: isChecking && !checked.isValid ? checked.fields : (refusedFields ?? {}),
    failure: refusal?.error.details?.fields ? undefined : refusal?.error,
    refusalCount,
    isSaving: saving.isPending,
    isPublishing: publishing.isPending,
    save: () => submit(saving.mutateAsync),
    publish: () => submit(publishing.mutateAsync),
    overwrite: () => submit(saving.mutateAsync, design.version),
    discard() {
      setWork(undefined);
      setRefusal(undefined);
      setChecking(false);
    },
  };
}
