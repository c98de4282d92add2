import { Layout, Menu, type MenuProps } from 'antd';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { MENU_GROUPS, type ConsolePage } from '../lib/page';
import styles from './frame.module.css';

/** Beyond this, as for an owner, the groups fold. Most staff see all their entries at once. */
const MOST_UNFOLDED_ENTRIES = 30;

function itemsOf(entries: ConsolePage[], folds: boolean): MenuProps['items'] {
  return MENU_GROUPS.map((group) => ({
    type: folds ? ('submenu' as const) : ('group' as const),
    key: group,
    label: group,
    children: entries.flatMap(({ path, title, menu }) =>
      menu?.group === group
        ? [{ key: path, icon: <menu.icon aria-hidden />, label: <Link to={path}>{title}</Link> }]
        : [],
    ),
  })).filter(({ children }) => children.length > 0);
}

/** The entry with the longest path that the address is at or beneath. */
function findCurrent(entries: ConsolePage[], pathname: string): ConsolePage | undefined {
  return entries
    .filter(({ path }) => pathname === path || pathname.startsWith(`${path}/`))
    .sort((left, right) => right.path.length - left.path.length)[0];
}

export function SideMenu({ pages }: { pages: ConsolePage[] }): ReactElement {
  const entries = pages.filter(({ menu }) => menu);
  const current = findCurrent(entries, useLocation().pathname);
  const group = current?.menu?.group;
  const [isNarrow, setIsNarrow] = useState(false);
  const [openGroups, setOpenGroups] = useState<string[]>(group ? [group] : []);
  const folds = !isNarrow && entries.length > MOST_UNFOLDED_ENTRIES;

  useEffect(() => {
    if (group) setOpenGroups((open) => (open.includes(group) ? open : [...open, group]));
  }, [group]);

  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    frame.current?.querySelector('.ant-menu-item-selected')?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  return (
    <Layout.Sider
      theme="light"
      width={184}
      breakpoint="lg"
      collapsedWidth={64}
      onBreakpoint={setIsNarrow}
      className={styles.sider}
    >
      <nav ref={frame} aria-label="主菜单">
        <Menu
          mode="inline"
          inlineIndent={16}
          className={styles.menu}
          items={itemsOf(entries, folds)}
          selectedKeys={current ? [current.path] : []}
          {...(folds && { openKeys: openGroups, onOpenChange: setOpenGroups })}
        />
      </nav>
    </Layout.Sider>
  );
}
