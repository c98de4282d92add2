import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { Post } from '@contract/posts';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { useImageUrl } from '../lib/session';
import { IN_ROW } from '../ui/drawer-button';
import { excerptColumn } from '../ui/excerpt-column';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { PhotoRow } from '../ui/photo-row';
import { RecordList } from '../ui/record-list';
import { Sanctions } from './sanctions';

export function PostsPage(): ReactElement {
  const imageUrl = useImageUrl();
  const pin = useApiMutation('PUT /api/admin/posts/{id}/pin', { done: '已保存' });
  const columns: Column<Post>[] = [
    excerptColumn('内容', ({ text }) => text),
    {
      title: '照片',
      width: 190,
      value: ({ photoIds }) => photoIds.length,
      render: ({ photoIds }) => <PhotoRow urls={photoIds.map((id) => imageUrl(id, 1024))} />,
    },
    { title: '作者', value: ({ author }) => author.name },
    { title: '圈子', value: ({ circle }) => circle?.name ?? null, exportOnly: true },
    { title: '话题', value: ({ topic }) => topic?.name ?? null, exportOnly: true },
    { title: '赞', align: 'right', value: ({ likeCount }) => likeCount },
    { title: '评论', align: 'right', value: ({ commentCount }) => commentCount },
    { title: '发布时间', value: ({ publishedAt }) => formatTime(publishedAt) },
  ];
  return (
    <PageFrame title="动态" description="已经公开的动态。撤下后只有作者能看到文字，照片会被删除。">
      <RecordList
        call="GET /api/admin/posts"
        name="动态"
        columns={columns}
        keyOf={({ id }) => id}
        filters={[{ name: 'keyword', label: '搜索内容或作者', kind: 'search' }]}
        rowActions={(post) => (
          <>
            <Button
              {...IN_ROW}
              onClick={() =>
                pin.mutate({ params: { id: post.id }, body: { isPinned: !post.isPinned } })
              }
            >
              {post.isPinned ? '取消置顶' : '置顶'}
            </Button>
            <Sanctions kind="posts" written={post} />
          </>
        )}
      />
    </PageFrame>
  );
}
