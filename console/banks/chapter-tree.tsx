import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { bankChapterEditSchema, newChapterSchema } from '@contract/banks-staff';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { NameTree } from '../ui/name-tree';
import { QueryView } from '../ui/query-view';

const WORDS = {
  empty: '还没有章节。可以现在新建；导入的文件里写了章节的，会自动建好',
  hint: '题数包含下级章节和已停用的题目。',
  beforeRemoving: '只有没有下级章节、也没有题目的章节才能删除。它的知识点会归到上一级。',
};

export function ChapterTree({ bankId }: { bankId: string }): ReactElement {
  const params = { id: bankId };
  const tree = useApiQuery('GET /api/admin/banks/{id}/chapters', { params });
  const create = useApiMutation('POST /api/admin/banks/{id}/chapters', {
    quiet: true,
    done: '已添加',
  });
  const rename = useApiMutation('PUT /api/admin/bank-chapters/{id}', {
    quiet: true,
    done: '已保存',
  });
  const move = useApiMutation('POST /api/admin/bank-chapters/{id}/move', { done: '顺序已保存' });
  const remove = useApiMutation('DELETE /api/admin/bank-chapters/{id}', { done: '已删除' });
  return (
    <QueryView query={tree}>
      {({ chapters, orderStamp }) => (
        <NameTree
          noun="章节"
          items={chapters}
          words={WORDS}
          schemas={{ create: newChapterSchema, rename: bankChapterEditSchema }}
          detailOf={({ id, questionCount }) => (
            <Link to={`/questions?bankId=${bankId}&chapterId=${id}`} style={{ marginRight: 24 }}>
              {questionCount} 道题
            </Link>
          )}
          onCreate={(body) => create.mutateAsync({ params, body })}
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
