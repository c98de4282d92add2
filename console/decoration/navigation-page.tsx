import { Alert, Select, Typography } from 'antd';
import type { ReactElement } from 'react';
import { NAVIGATION_SIZE, TAB_PAGES, tabSchema, type Tab } from '@contract/designs';
import { DesignLoader, type EditorProps } from './editor/design-loader';
import { EditorFrame } from './editor/editor-frame';
import styles from './editor/editor.module.css';
import { Field, ImageField, TextField } from './editor/fields';
import { IconField, TAB_ICONS } from './editor/icon-field';
import { fieldOf, type Part } from './editor/part';
import { RowsField } from './editor/rows-field';

const MY_TAB = 4;

const isListed = (tabs: Tab[], joinType: number): boolean =>
  tabs.some((tab) => tab.joinType === joinType);

function nextTab(tabs: Tab[]): Tab {
  return tabSchema.parse(TAB_PAGES.find(({ joinType }) => !isListed(tabs, joinType)));
}

function TabFields({ part, tabs }: { part: Part<Tab>; tabs: Tab[] }): ReactElement {
  const options = TAB_PAGES.map(({ joinType, text }) => ({
    value: joinType,
    label: text,
    disabled: joinType !== part.value.joinType && isListed(tabs, joinType),
  }));
  return (
    <>
      <Field part={fieldOf(part, 'joinType')} label="打开的页面">
        {(input) => <Select {...input} options={options} />}
      </Field>
      <div className={styles.pair}>
        <TextField part={fieldOf(part, 'text')} rule={tabSchema.shape.text} label="文字" />
        <IconField part={fieldOf(part, 'icon')} names={TAB_ICONS} />
        <ImageField
          part={fieldOf(part, 'imageId')}
          label="自己的图标（选填）"
          hint="正方形图片，建议用透明底。"
        />
        <ImageField part={fieldOf(part, 'selectedImageId')} label="选中时的图标（选填）" />
      </div>
    </>
  );
}

function NavigationEditor({ design, draft, part }: EditorProps<'navigation'>): ReactElement {
  const { tabs } = part.value;
  return (
    <EditorFrame design={design} draft={draft}>
      <div className={styles.panel}>
        <Typography.Paragraph type="secondary">
          学员端最下面的一排入口，可以放 {NAVIGATION_SIZE.min} 到 {NAVIGATION_SIZE.max}{' '}
          个。排在第一的，是学员进入学校时先看到的页面。
        </Typography.Paragraph>
        <RowsField
          part={fieldOf(part, 'tabs')}
          noun="入口"
          {...NAVIGATION_SIZE}
          nameOf={({ text }) => text}
          create={() => nextTab(tabs)}
        >
          {(tab) => <TabFields part={tab} tabs={tabs} />}
        </RowsField>
        {!isListed(tabs, MY_TAB) && (
          <Alert
            showIcon
            type="warning"
            title="没有“我的”入口，学员会找不到自己的账号、协议和退出登录。"
          />
        )}
      </div>
    </EditorFrame>
  );
}

export function NavigationPage(): ReactElement {
  return <DesignLoader id="navigation" kind="navigation" Editor={NavigationEditor} />;
}
