import type { ReactElement } from 'react';
import { LogoutButton } from '@app/features/accounts/logout-button';
import { ProfileCard } from '@app/features/accounts/profile-card';
import { SchoolFooter } from '@app/features/schools/school-footer';
import { View } from '@app/platform/elements';
import styles from './personal-centre-screen.module.scss';
import { PersonalMenu } from './personal-menu';

export function PersonalCentreScreen(): ReactElement {
  return (
    <>
      <View className={styles.screen}>
        <ProfileCard />
        <PersonalMenu />
        <LogoutButton className={styles.group} />
      </View>
      <SchoolFooter />
    </>
  );
}
