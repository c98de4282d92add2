import type { ReactElement } from 'react';
import { LogoutButton } from '@app/features/accounts/logout-button';
import { ProfileCard } from '@app/features/accounts/profile-card';
import { MessagesEntry } from '@app/features/messages/messages-entry';
import { SchoolFooter } from '@app/features/schools/school-footer';
import { navigate } from '@app/lib/navigation';
import { View } from '@app/platform/elements';
import { Cell, CellGroup } from '@app/ui/cell';
import type { MenuEntry } from '@contract/decoration';
import styles from './personal-centre-screen.module.scss';
import { MenuGroups, PersonalMenu } from './personal-menu';

/** `menu` takes the place of the published one, in the console's preview. */
export function PersonalCentreScreen({ menu }: { menu?: MenuEntry[][] }): ReactElement {
  return (
    <>
      <View className={styles.screen}>
        <ProfileCard />
        <MessagesEntry className={styles.group} />
        {menu ? <MenuGroups groups={menu} /> : <PersonalMenu />}
        <CellGroup className={styles.group}>
          <Cell title="设置" icon="settings" onPress={() => void navigate('settings')} />
        </CellGroup>
        <LogoutButton className={styles.group} />
      </View>
      <SchoolFooter />
    </>
  );
}
