import type { ReactElement } from 'react';
import { LogoutButton } from '@app/features/accounts/logout-button';
import { ProfileCard } from '@app/features/accounts/profile-card';
import { SchoolFooter } from '@app/features/schools/school-footer';
import { View } from '@app/platform/elements';
import type { MenuEntry } from '@contract/decoration';
import styles from './personal-centre-screen.module.scss';
import { MenuGroups, PersonalMenu } from './personal-menu';

/** `menu` takes the place of the published one, in the console's preview. */
export function PersonalCentreScreen({ menu }: { menu?: MenuEntry[][] }): ReactElement {
  return (
    <>
      <View className={styles.screen}>
        <ProfileCard />
        {menu ? <MenuGroups groups={menu} /> : <PersonalMenu />}
        <LogoutButton className={styles.group} />
      </View>
      <SchoolFooter />
    </>
  );
}
