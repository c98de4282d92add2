import { Card } from 'antd';
import type { ReactElement } from 'react';
import { hotWordsSchema, MAX_HOT_WORDS } from '@contract/search';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { EditForm } from '../ui/edit-form';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { WordList } from './word-list';

export function HotWordsPage(): ReactElement {
  const hotWords = useApiQuery('GET /api/admin/hot-words');
  const save = useApiMutation('PUT /api/admin/hot-words', { done: '已保存', quiet: true });
  return (
    <PageFrame
      title="搜索热词"
      description={`按这里的顺序显示在学员端的搜索页，最多 ${MAX_HOT_WORDS} 个。`}
    >
      <QueryView query={hotWords}>
        {(values) => (
          <EditForm
            schema={hotWordsSchema}
            values={values}
            onSave={(body) => save.mutateAsync({ body })}
          >
            <Card>
              <WordList />
            </Card>
          </EditForm>
        )}
      </QueryView>
    </PageFrame>
  );
}
