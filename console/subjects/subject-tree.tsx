import type { ReactElement } from 'react';
import { newSubjectSchema, subjectEditSchema } from '@contract/subjects-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { NameTree } from '../ui/name-tree';
import { QueryView } from '../ui/query-view';

const WORDS = {
  empty: '还没有科目。先建一个大类（如“会计考试”），再给它添加下级',
  hint: '学员从第二级里选择兴趣。',
  beforeRemoving: '只有没有下级科目、也没有课程的科目才能删除。把它选作兴趣的学员会少这一项。',
};

export function SubjectTree(): ReactElement {
  const tree = useApiQuery('GET /api/admin/subjects');
  const create = useApiMutation('POST /api/admin/subjects', { quiet: true, done: '已添加' });
  const rename = useApiMutation('PUT /api/admin/subjects/{id}', { quiet: true, done: '已保存' });
  const move = useApiMutation('POST /api/admin/subjects/{id}/move', { done: '顺序已保存' });
  const remove = useApiMutation('DELETE /api/admin/subjects/{id}', { done: '已删除' });
  return (
    <QueryView query={tree}>
      {({ subjects, orderStamp }) => (
        <NameTree
          noun="科目"
          items={subjects}
          words={WORDS}
          schemas={{ create: newSubjectSchema, rename: subjectEditSchema }}
          onCreate={(body) => create.mutateAsync({ body })}
          onRename={(id, body) => rename.mutateAsync({ params: { id }, body })}
          onMove={(id, place) =>
            move.mutateAsync({ params: { id }, body: { ...place, orderStamp } })
          }
          onRemove={(id) => remove.mutateAsync({ params: { id } })}
        />
      )}
    </QueryView>
  );
}
