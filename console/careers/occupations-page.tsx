import { Button, Card, Descriptions, Flex, Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import type { z } from 'zod';
import { treeEditSchema, type OccupationTree } from '@contract/occupations';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { DrawerButton } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { PageFrame } from '../ui/page-frame';
import { QueryView } from '../ui/query-view';

interface TreeProps {
  tree: OccupationTree;
  title: string;
}

function TreeDrawer({
  tree,
  title,
  values,
  onClose,
}: TreeProps & { values: z.infer<typeof treeEditSchema>; onClose(): void }): ReactElement {
  const save = useApiMutation('PUT /api/admin/occupations/{tree}', { done: '已保存', quiet: true });
  return (
    <EditDrawer
      title={`编辑${title}`}
      width={760}
      schema={treeEditSchema}
      values={values}
      onSave={(body) => save.mutateAsync({ params: { tree }, body })}
      onClose={onClose}
    >
      <Form.List name="groups">
        {(rows, { add, remove }) => (
          <>
            {rows.map(({ key, name }) => (
              <Flex key={key} gap={8} align="flex-start">
                <Form.Item name={[name, 'name']} style={{ width: 180 }}>
                  <Input aria-label="分组" placeholder="分组" />
                </Form.Item>
                <Form.Item name={[name, 'items']} style={{ flex: 1, minWidth: 0 }}>
                  <Select mode="tags" aria-label={title} placeholder="输入后按回车" open={false} />
                </Form.Item>
                <Button danger type="link" onClick={() => remove(name)}>
                  删除
                </Button>
              </Flex>
            ))}
            <Button onClick={() => add({ name: '', items: [] })}>添加分组</Button>
          </>
        )}
      </Form.List>
    </EditDrawer>
  );
}

function TreeCard({ tree, title }: TreeProps): ReactElement {
  const query = useApiQuery('GET /api/admin/occupations/{tree}', { params: { tree } });
  return (
    <QueryView query={query}>
      {(values) => (
        <Card
          title={title}
          extra={
            <DrawerButton
              drawer={(onClose) => <TreeDrawer {...{ tree, title, values, onClose }} />}
            >{`编辑${title}`}</DrawerButton>
          }
        >
          <Descriptions
            size="small"
            column={1}
            items={values.groups.map(({ name, items }) => ({
              label: name,
              children: items.join('；'),
            }))}
          />
        </Card>
      )}
    </QueryView>
  );
}

export function OccupationsPage(): ReactElement {
  return (
    <PageFrame
      title="行业与职位"
      description="简历和职位从这里选。修改不影响已经填好的。学历、证书类别等在“选项字典”里。"
    >
      <TreeCard tree="position" title="职位" />
      <TreeCard tree="industry" title="行业" />
    </PageFrame>
  );
}
