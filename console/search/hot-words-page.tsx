import { Card, Form } from 'antd';
import type { ReactElement } from 'react';
import { hotWordsSchema } from '@contract/search';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { EditForm } from '../ui/edit-form';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';
import { WordsInput } from './words-input';

export function HotWordsPage(): ReactElement {
  const hotWords = useApiQuery('GET /api/admin/hot-words');
  const save = useApiMutation('PUT /api/admin/hot-words', { done: '已保存', quiet: true });
  return (
    <PageFrame title="搜索热词" description="按这里的顺序显示在学员端的搜索页，点一下就能搜索。">
      <QueryView query={hotWords}>
        {(values) => (
          <EditForm
            schema={hotWordsSchema}
            values={values}
            onSave={(body) => save.mutateAsync({ body })}
          >
            <Card>
              <Form.Item name="words" style={{ marginBottom: 0 }}>
                <WordsInput />
              </Form.Item>
            </Card>
          </EditForm>
        )}
      </QueryView>
    </PageFrame>
  );
}
