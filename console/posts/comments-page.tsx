import type { ReactElement } from 'react';
import type { PostComment } from '@contract/post-comments';
import { formatTime } from '../lib/format';
import { excerptColumn } from '../ui/excerpt-column';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordList } from '../ui/record-list';
import { Sanctions } from './sanctions';

const COLUMNS: Column<PostComment>[] = [
  excerptColumn('评论', ({ text }) => text),
  { title: '作者', value: ({ author }) => author.name },
  { title: '赞', align: 'right', value: ({ likeCount }) => likeCount },
  { title: '时间', value: ({ createdAt }) => formatTime(createdAt) },
];

export function CommentsPage(): ReactElement {
  return (
    <PageFrame title="动态评论" description="撤下一条评论，它下面的回复也不再显示。">
      <RecordList
        call="GET /api/admin/post-comments"
        name="评论"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索内容或作者', kind: 'search' }]}
        rowActions={(comment) => <Sanctions kind="post-comments" written={comment} />}
      />
    </PageFrame>
  );
}
