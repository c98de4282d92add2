import type { ReactElement } from 'react';
import { requireLogin, useSession } from '@app/lib/auth';
import { maskPhone } from '@app/lib/format';
import { Text, View } from '@app/platform/elements';
import { Avatar } from '@app/ui/avatar';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { Icon } from '@app/ui/icon';
import { QueryView } from '@app/ui/query-view';
import { Skeleton, SkeletonBlock } from '@app/ui/skeleton';
import { useProfile, useStudentNumber } from './account-queries';
import styles from './profile-card.module.scss';

const AVATAR_SIZE = 56;

/** Who is logged in, or a visitor's way to log in. */
export function ProfileCard({ className }: { className?: string }): ReactElement {
  const { isLoggedIn } = useSession();
  return <Card className={className}>{isLoggedIn ? <Profile /> : <Invitation />}</Card>;
}

function Profile(): ReactElement {
  const profile = useProfile();
  const studentNumber = useStudentNumber();
  const skeleton = (
    <Skeleton>
      <SkeletonBlock height={AVATAR_SIZE} />
    </Skeleton>
  );
  return (
    <QueryView query={profile} skeleton={skeleton} compact>
      {({ name, phone, avatarId, sex }) => (
        <View className={styles.row}>
          <Avatar name={name} fileId={avatarId} sex={sex} size={AVATAR_SIZE} />
          <View className={styles.texts}>
            <View className={styles.name}>{name}</View>
            <View className={styles.details}>
              {phone && <Text className={styles.phone}>{maskPhone(phone)}</Text>}
              {studentNumber && <Text selectable>{`学号 ${studentNumber}`}</Text>}
            </View>
          </View>
        </View>
      )}
    </QueryView>
  );
}

function Invitation(): ReactElement {
  return (
    <View className={styles.row}>
      <View decorative className={styles.silhouette}>
        <Icon name="user" size={28} />
      </View>
      <View className={styles.texts}>
        <View className={styles.name}>未登录</View>
        <View className={styles.details}>登录后同步学习进度</View>
      </View>
      <Button size="small" onPress={() => void requireLogin()}>
        立即登录
      </Button>
    </View>
  );
}
