import { Drawer } from 'antd';
import type { ReactElement } from 'react';
import {
  lessonEditSchema,
  newLessonSchema,
  type LessonEdit,
  type StaffLesson,
} from '@contract/courses-outline';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { EditDrawer } from '../ui/edit-drawer';
import { QueryView } from '../ui/query-view';
import type { EntryDialogProps } from './entry-props';
import { LessonFields } from './lesson-fields';

const WIDTH = 720;

/** The form holds every kind's fields at once. The contract keeps those of the chosen kind. */
const BLANK_LESSON = {
  title: '',
  isTrial: false,
  kind: 'video',
  source: 'file',
  fileId: '',
  url: '',
  html: '',
  durationMs: null,
} as const;

export function NewLessonDrawer({ params, title, onClose }: EntryDialogProps): ReactElement {
  const add = useApiMutation('POST /api/admin/courses/{id}/chapters/{entryId}/lessons', {
    quiet: true,
    done: '已添加',
  });
  return (
    <EditDrawer
      title={`在“${title}”里添加课时`}
      width={WIDTH}
      schema={newLessonSchema}
      values={BLANK_LESSON}
      onSave={(body) => add.mutateAsync({ params, body })}
      onClose={onClose}
    >
      <LessonFields />
    </EditDrawer>
  );
}

function formValuesOf({
  title,
  isTrial,
  version,
  kind,
  fileId,
  url,
  html,
  durationMs,
}: StaffLesson): Partial<LessonEdit> {
  const content = {
    fileId: fileId ?? '',
    url: url ?? '',
    html: html ?? '',
    durationMs: url ? durationMs : null,
  };
  return {
    title,
    isTrial,
    version,
    kind,
    source: url ? 'url' : 'file',
    ...content,
  } as Partial<LessonEdit>;
}

export function EditLessonDrawer({ params, onClose }: EntryDialogProps): ReactElement {
  const lesson = useApiQuery('GET /api/admin/courses/{id}/lessons/{entryId}', { params });
  const save = useApiMutation('PUT /api/admin/courses/{id}/lessons/{entryId}', {
    quiet: true,
    done: '已保存',
  });

  if (!lesson.data) {
    return (
      <Drawer open={lesson.isError} title="编辑课时" size={WIDTH} onClose={onClose}>
        <QueryView query={lesson}>{() => null}</QueryView>
      </Drawer>
    );
  }
  return (
    <EditDrawer
      title="编辑课时"
      width={WIDTH}
      schema={lessonEditSchema}
      values={formValuesOf(lesson.data)}
      onSave={(body) => save.mutateAsync({ params, body })}
      onClose={onClose}
    >
      <LessonFields />
    </EditDrawer>
  );
}
