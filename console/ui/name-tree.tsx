import { Button, Card, Empty, Typography } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { z } from 'zod';
import { DeleteButton } from './delete-button';
import { NameDrawer } from './name-drawer';
import { SortableTree } from './sortable-tree';
import { withMove, type Place, type TreeItem } from './tree-moves';

interface Branch extends TreeItem {
  name: string;
  version: number;
}

type NewBranch = Pick<Branch, 'name' | 'parentId'>;
type Renaming = Pick<Branch, 'name' | 'version'>;

interface NameTreeProps<Item> {
  noun: string;
  items: Item[];
  words: { empty: string; hint: string; beforeRemoving: string };
  schemas: { create: z.ZodType<NewBranch, NewBranch>; rename: z.ZodType<Renaming, Renaming> };
  /** Shown after a row's name. */
  detailOf?(item: Item): ReactNode;
  onCreate(body: NewBranch): Promise<unknown>;
  onRename(id: string, body: Renaming): Promise<unknown>;
  onMove(id: string, place: Place): Promise<unknown>;
  onRemove(id: string): Promise<unknown>;
}

/** Edits a tree whose branches have nothing but a name. */
export function NameTree<Item extends Branch>(props: NameTreeProps<Item>): ReactElement {
  const { noun, items, words, schemas } = props;
  const [adding, setAdding] = useState<{ parent?: Item }>();
  const [moving, setMoving] = useState<{ id: string; place: Place }>();
  const [renamedId, setRenamedId] = useState<string>();
  const renamed = items.find(({ id }) => id === renamedId);

  function move({ id }: Item, place: Place): void {
    const end = (): void => setMoving(undefined);
    setMoving({ id, place });
    props.onMove(id, place).then(end, end);
  }

  const row = (item: Item): ReactNode => (
    <>
      <Typography.Text ellipsis strong={!item.parentId} style={{ flex: 1 }}>
        {item.name}
      </Typography.Text>
      {props.detailOf?.(item)}
      <Button type="link" size="small" onClick={() => setAdding({ parent: item })}>
        添加下级
      </Button>
      <Button type="link" size="small" onClick={() => setRenamedId(item.id)}>
        重命名
      </Button>
      <DeleteButton
        noun={noun}
        name={item.name}
        consequence={words.beforeRemoving}
        onConfirm={() => props.onRemove(item.id)}
      />
    </>
  );

  return (
    <Card
      title={noun}
      extra={<Button type="primary" onClick={() => setAdding({})}>{`新建${noun}`}</Button>}
    >
      {items.length === 0 ? (
        <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={words.empty} />
      ) : (
        <>
          <Typography.Paragraph type="secondary">
            拖到两行之间调整顺序，拖到某一行上成为它的下级。{words.hint}
          </Typography.Paragraph>
          <SortableTree
            items={moving ? withMove(items, moving.id, moving.place) : items}
            labelOf={({ name }) => name}
            disabled={moving !== undefined}
            onMove={move}
          >
            {row}
          </SortableTree>
        </>
      )}
      {adding && (
        <NameDrawer
          title={adding.parent ? `在“${adding.parent.name}”下添加${noun}` : `新建${noun}`}
          field="name"
          schema={schemas.create}
          values={{ name: '', parentId: adding.parent?.id ?? null }}
          onSave={props.onCreate}
          onClose={() => setAdding(undefined)}
        />
      )}
      {renamed && (
        <NameDrawer
          title={`重命名${noun}`}
          field="name"
          schema={schemas.rename}
          values={renamed}
          onSave={(body) => props.onRename(renamed.id, body)}
          onClose={() => setRenamedId(undefined)}
        />
      )}
    </Card>
  );
}
