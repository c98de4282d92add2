import { CopyOutlined, DeleteOutlined } from '@ant-design/icons';
import { App, Button, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import {
  COMPONENT_NAMES,
  MAX_COMPONENTS_PER_PAGE,
  type PageComponent,
} from '@contract/page-components';
import { SortableList } from '../ui/sortable-list';
import styles from './editor/editor.module.css';
import { keyOf, removeRow, rowOf, type Part } from './editor/part';
import { RowAction, RowCard } from './editor/row-card';
import { PALETTE } from './palette';

interface ComponentListProps {
  part: Part<PageComponent[]>;
  selected: PageComponent | undefined;
  onSelect(component: PageComponent): void;
}

const nameOf = (component: PageComponent): string =>
  ('title' in component && component.title) || COMPONENT_NAMES[component.type];

/** The palette, above the page's components in their order. */
export function ComponentList({ part, selected, onSelect }: ComponentListProps): ReactElement {
  const { modal } = App.useApp();
  const components = part.value;
  const isFull = components.length >= MAX_COMPONENTS_PER_PAGE;

  function insertCopy(original: PageComponent, after: PageComponent | undefined): void {
    const copy = structuredClone(original);
    const index = after ? components.indexOf(after) + 1 : components.length;
    part.update((old) => old.toSpliced(index, 0, copy));
    onSelect(copy);
  }

  function askToRemove(component: PageComponent): void {
    modal.confirm({
      title: `从页面中删除“${nameOf(component)}”？`,
      okText: '删除',
      okButtonProps: { danger: true },
      onOk: () => removeRow(part, component),
    });
  }

  function drawRow(component: PageComponent, handle: ReactNode): ReactNode {
    const { Icon } = PALETTE[component.type];
    const rowName = nameOf(component);
    return (
      <RowCard
        path={rowOf(part, component).path}
        handle={handle}
        title={
          <>
            <Icon aria-hidden /> {rowName}
          </>
        }
        isSelected={component === selected}
        onPress={() => onSelect(component)}
        actions={
          <>
            <RowAction
              verb="复制"
              rowName={rowName}
              icon={<CopyOutlined />}
              disabled={isFull}
              onClick={() => insertCopy(component, component)}
            />
            <RowAction
              verb="删除"
              rowName={rowName}
              icon={<DeleteOutlined />}
              onClick={() => askToRemove(component)}
            />
          </>
        }
      />
    );
  }

  return (
    <div className={styles.panel}>
      <h2 className={styles.heading}>添加组件</h2>
      <div className={styles.palette}>
        {Object.values(PALETTE).map(({ Icon, blank }) => (
          <Button
            key={blank.type}
            className={styles.paletteButton}
            aria-label={`添加${COMPONENT_NAMES[blank.type]}组件`}
            icon={<Icon aria-hidden />}
            disabled={isFull}
            onClick={() => insertCopy(blank, selected)}
          >
            {COMPONENT_NAMES[blank.type]}
          </Button>
        ))}
      </div>
      <h2 className={styles.heading}>
        页面内容（{components.length}/{MAX_COMPONENTS_PER_PAGE}）
      </h2>
      {components.length === 0 && (
        <Typography.Text type="secondary">点上面的组件，把它加进页面。</Typography.Text>
      )}
      <SortableList<PageComponent>
        items={components}
        gap={6}
        keyOf={keyOf}
        labelOf={nameOf}
        onReorder={(ordered) => part.update(() => ordered)}
      >
        {drawRow}
      </SortableList>
    </div>
  );
}
