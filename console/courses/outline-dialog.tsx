import type { ReactElement } from 'react';
import {
  LEVEL_NAMES,
  newSectionSchema,
  sectionEditSchema,
  type Outline,
  type OutlineEntry,
} from '@contract/courses-outline';
import { useApiMutation } from '../lib/queries';
import { NameDrawer } from '../ui/name-drawer';
import { BatchUploadDialog } from './batch-upload-dialog';
import { EditLessonDrawer, NewLessonDrawer } from './lesson-drawers';
import { LessonPreview } from './lesson-preview';
import { RemovedLessonsDrawer } from './removed-lessons-drawer';

export type OutlineTask =
  | { name: 'add-section'; level: 'stage' | 'chapter'; stageId?: string }
  | { name: 'rename' | 'add-lesson' | 'add-files' | 'edit-lesson' | 'preview'; entry: OutlineEntry }
  | { name: 'restore' };

interface OutlineDialogProps {
  courseId: string;
  outline: Outline;
  task: OutlineTask;
  onClose(): void;
}

/** The drawer or dialog of whatever is being done to the outline. */
export function OutlineDialog({
  courseId,
  outline,
  task,
  onClose,
}: OutlineDialogProps): ReactElement {
  const add = useApiMutation('POST /api/admin/courses/{id}/sections', {
    quiet: true,
    done: '已添加',
  });
  const rename = useApiMutation('PUT /api/admin/courses/{id}/sections/{entryId}', {
    quiet: true,
    done: '已保存',
  });

  if (task.name === 'restore') {
    return (
      <RemovedLessonsDrawer
        courseId={courseId}
        lessons={outline.removedLessons}
        onClose={onClose}
      />
    );
  }
  if (task.name === 'add-section') {
    return (
      <NameDrawer
        title={`添加${LEVEL_NAMES[task.level]}`}
        field="title"
        schema={newSectionSchema}
        values={{ level: task.level, stageId: task.stageId, title: '' }}
        onSave={(body) => add.mutateAsync({ params: { id: courseId }, body })}
        onClose={onClose}
      />
    );
  }

  const entry = outline.entries.find(({ id }) => id === task.entry.id) ?? task.entry;
  const shared = { params: { id: courseId, entryId: entry.id }, title: entry.title, onClose };
  switch (task.name) {
    case 'add-lesson':
      return <NewLessonDrawer {...shared} />;
    case 'add-files':
      return <BatchUploadDialog {...shared} />;
    case 'edit-lesson':
      return <EditLessonDrawer {...shared} />;
    case 'preview':
      return <LessonPreview {...shared} />;
    case 'rename':
      return (
        <NameDrawer
          title={`重命名${LEVEL_NAMES[entry.level]}`}
          field="title"
          schema={sectionEditSchema}
          values={{ title: entry.title, version: entry.version }}
          onSave={(body) => rename.mutateAsync({ params: shared.params, body })}
          onClose={onClose}
        />
      );
  }
}
