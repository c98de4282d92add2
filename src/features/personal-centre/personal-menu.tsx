import Taro from '@tarojs/taro';
import type { ReactElement } from 'react';
import { usePersonalMenu } from '@app/features/decoration/menu-queries';
import { openJump } from '@app/lib/links';
import { Cell, CellGroup } from '@app/ui/cell';
import { QueryView } from '@app/ui/query-view';
import type { MenuEntry } from '@contract/decoration';
import styles from './personal-centre-screen.module.scss';

function dial(phoneNumber: string): void {
  // A mini-program rejects when the person cancels, which needs no answer.
  Taro.makePhoneCall({ phoneNumber }).catch(() => undefined);
}

function MenuCell({ entry }: { entry: MenuEntry }): ReactElement {
  const look = { title: entry.label, icon: entry.icon };
  if ('jump' in entry) return <Cell {...look} onPress={() => void openJump(entry.jump)} />;
  return <Cell {...look} value={entry.phone} onPress={() => dial(entry.phone)} />;
}

export function MenuGroups({ groups }: { groups: MenuEntry[][] }): ReactElement {
  return (
    <>
      {groups.map((group, groupIndex) => (
        <CellGroup key={groupIndex} className={styles.group}>
          {group.map((entry, index) => (
            <MenuCell key={index} entry={entry} />
          ))}
        </CellGroup>
      ))}
    </>
  );
}

export function PersonalMenu(): ReactElement {
  return (
    <QueryView query={usePersonalMenu()} compact>
      {(groups) => <MenuGroups groups={groups} />}
    </QueryView>
  );
}
