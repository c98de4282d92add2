import { Empty, Typography } from 'antd';
import { useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { COMPONENT_NAMES, type PageComponent } from '@contract/page-components';
import { ComponentList } from './component-list';
import { DesignLoader, type EditorProps } from './editor/design-loader';
import { EditorFrame } from './editor/editor-frame';
import styles from './editor/editor.module.css';
import { fieldOf, keyOf, rowOf } from './editor/part';
import { problemAt } from './editor/problems';
import { ComponentForm } from './forms/component-form';
import { PALETTE } from './palette';

function Builder({ design, draft, part }: EditorProps<'page'>): ReactElement {
  const list = fieldOf(part, 'components');
  const [selectedKey, setSelectedKey] = useState<string>();
  const select = (component?: PageComponent): void => setSelectedKey(component && keyOf(component));
  const selected = list.value.find((component) => keyOf(component) === selectedKey);

  // Each refusal opens the first component that has a problem.
  const [seenRefusals, setSeenRefusals] = useState(0);
  if (seenRefusals !== draft.refusalCount) {
    setSeenRefusals(draft.refusalCount);
    select(list.value.find((component) => problemAt(draft.problems, rowOf(list, component).path)));
  }

  const index = selected ? list.value.indexOf(selected) : -1;
  const type = selected?.type;
  const mark = useMemo(
    () => type && { index, name: COMPONENT_NAMES[type], whenEmpty: PALETTE[type].whenEmpty },
    [index, type],
  );

  return (
    <EditorFrame
      design={design}
      draft={draft}
      backTo="/pages"
      selected={mark}
      onTap={(tapped) => select(list.value[tapped])}
    >
      <div className={styles.columns}>
        <ComponentList part={list} selected={selected} onSelect={select} />
        <section key={selectedKey} aria-label="组件设置" className={styles.panel}>
          {selected ? (
            <>
              <h2 className={styles.heading}>{COMPONENT_NAMES[selected.type]}</h2>
              <Typography.Paragraph type="secondary">
                {PALETTE[selected.type].about}
              </Typography.Paragraph>
              <ComponentForm part={rowOf(list, selected)} />
            </>
          ) : (
            <Empty
              image={Empty.PRESENTED_IMAGE_SIMPLE}
              style={{ marginTop: 160 }}
              description="在左边的列表或右边的手机里点一个组件来修改"
            />
          )}
        </section>
      </div>
    </EditorFrame>
  );
}

export function BuilderPage(): ReactElement {
  const { id = '' } = useParams();
  return <DesignLoader id={id} kind="page" Editor={Builder} />;
}
