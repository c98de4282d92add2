import { Descriptions, Empty, Flex, Tag, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatTime } from '../lib/format';
import { useApiQuery } from '../lib/queries';
import { QueryView } from '../ui/query-view';

function Record({ id }: { id: string }): ReactElement {
  const record = useApiQuery('GET /api/admin/learners/{id}', { params: { id } });
  const access = useApiQuery('GET /api/admin/learners/{id}/entitlements', { params: { id } }).data
    ?.items;
  const held = access
    ?.filter(({ state }) => state === 'active')
    .map(({ productTitle }) => productTitle);
  return (
    <QueryView query={record}>
      {({ name, phone, createdAt, tags, note }) => (
        <Flex vertical gap={12}>
          <Typography.Text strong>{name}</Typography.Text>
          <Descriptions
            size="small"
            layout="vertical"
            column={1}
            items={[
              { label: '手机号', children: phone ?? '—' },
              { label: '注册时间', children: formatTime(createdAt) },
              {
                label: '标签',
                children:
                  tags.length > 0 ? (
                    <Flex wrap gap={4}>
                      {tags.map((tag) => (
                        <Tag key={tag.id}>{tag.name}</Tag>
                      ))}
                    </Flex>
                  ) : (
                    '—'
                  ),
              },
              { label: '备注', children: note || '—' },
              { label: '已开通', children: held?.join('、') || '—' },
            ]}
          />
          <Link to={`/learners/${id}`} target="_blank">
            完整档案、订单与学习记录
          </Link>
        </Flex>
      )}
    </QueryView>
  );
}

export function LearnerPanel({ userId }: { userId: string | null }): ReactElement {
  if (userId) return <Record id={userId} />;
  return <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="访客登录后，这里会显示档案" />;
}
