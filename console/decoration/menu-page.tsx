import { Form, Select, Typography } from 'antd';
import { useId, type ReactElement } from 'react';
import {
  MAX_ENTRIES_PER_GROUP,
  MAX_MENU_GROUPS,
  menuChoiceSchema,
  type ContentOf,
  type MenuChoice,
} from '@contract/designs';
import { DesignLoader, type EditorProps } from './editor/design-loader';
import { EditorFrame } from './editor/editor-frame';
import styles from './editor/editor.module.css';
import { JumpField, TextField } from './editor/fields';
import { IconField, TILE_ICONS } from './editor/icon-field';
import { fieldOf, removeRow, rowOf, type Part } from './editor/part';
import { RowsField } from './editor/rows-field';
import { UNCHOSEN_JUMP } from './jump-kinds';

type Group = ContentOf<'menu'>['groups'][number];

interface EntryProps {
  entry: Part<MenuChoice>;
  group: Part<Group>;
  groups: Part<Group[]>;
}

const groupName = (index: number): string => `第 ${index + 1} 组`;

const blankEntry = (): MenuChoice => ({ label: '新菜单项', icon: 'star', jump: UNCHOSEN_JUMP });

function GroupChoice({ entry, group, groups }: EntryProps): ReactElement {
  const id = useId();
  const options = groups.value.map(({ entries }, index) => ({
    value: index,
    label: groupName(index),
    disabled: entries.length >= MAX_ENTRIES_PER_GROUP,
  }));

  function moveTo(index: number): void {
    const target = groups.value[index];
    if (!target) return;
    removeRow(fieldOf(group, 'entries'), entry.value);
    fieldOf(rowOf(groups, target), 'entries').update((entries) => [...entries, entry.value]);
  }

  return (
    <Form.Item label="所在分组" htmlFor={id}>
      <Select
        id={id}
        options={options}
        value={groups.value.indexOf(group.value)}
        onChange={moveTo}
      />
    </Form.Item>
  );
}

function EntryFields(props: EntryProps): ReactElement {
  const { entry } = props;
  return (
    <div className={styles.pair}>
      <TextField part={fieldOf(entry, 'label')} rule={menuChoiceSchema.shape.label} label="文字" />
      <IconField part={fieldOf(entry, 'icon')} names={TILE_ICONS} />
      <JumpField
        part={fieldOf(entry, 'jump')}
        label="点击后打开"
        noneLabel="拨打客服电话"
        hint={entry.value.jump ? undefined : '在学校设置里填了客服电话，这一项才会显示。'}
      />
      <GroupChoice {...props} />
    </div>
  );
}

function MenuEditor({ design, draft, part }: EditorProps<'menu'>): ReactElement {
  const groups = fieldOf(part, 'groups');
  return (
    <EditorFrame design={design} draft={draft}>
      <div className={styles.panel}>
        <Typography.Paragraph type="secondary">
          学员在“我的”页面看到的菜单。同一组的菜单项显示在一张卡片里。
        </Typography.Paragraph>
        <RowsField
          startsOpen
          part={groups}
          noun="分组"
          max={MAX_MENU_GROUPS}
          nameOf={(group) => groupName(groups.value.indexOf(group))}
          create={(): Group => ({ entries: [] })}
        >
          {(group) => (
            <RowsField
              part={fieldOf(group, 'entries')}
              noun="菜单项"
              max={MAX_ENTRIES_PER_GROUP}
              nameOf={({ label }) => label}
              create={blankEntry}
            >
              {(entry) => <EntryFields entry={entry} group={group} groups={groups} />}
            </RowsField>
          )}
        </RowsField>
      </div>
    </EditorFrame>
  );
}

export function MenuPage(): ReactElement {
  return <DesignLoader id="menu" kind="menu" Editor={MenuEditor} />;
}
