import { type ReactElement, useState } from 'react';
import { navigate } from '@app/lib/navigation';
import { View } from '@app/platform/elements';
import { Cell, CellGroup } from '@app/ui/cell';
import { QueryView } from '@app/ui/query-view';
import type { MyProfile } from '@contract/profile';
import { AvatarCell } from './avatar-cell';
import { BirthdaySheet } from './birthday-sheet';
import { PhoneCell } from './phone-cell';
import { useMyProfile } from './profile-queries';
import { ReviewedCell } from './reviewed-cell';
import styles from './settings.module.scss';
import { SEXES, SexSheet } from './sex-sheet';

const NOT_SET = '未填写';

export function InformationScreen(): ReactElement {
  return (
    <QueryView query={useMyProfile()}>{(profile) => <Information profile={profile} />}</QueryView>
  );
}

function Information({ profile }: { profile: MyProfile }): ReactElement {
  const { sex, birthday, phone, awaitingReview } = profile;
  const [openSheet, setOpenSheet] = useState<'sex' | 'birthday'>();
  const closeSheet = (): void => setOpenSheet(undefined);

  const textCell = (type: 'name' | 'signature', title: string): ReactElement => (
    <ReviewedCell
      title={title}
      value={(awaitingReview[type] ?? profile[type]) || NOT_SET}
      isAwaitingReview={awaitingReview[type] !== null}
      onPress={() => void navigate('editProfileText', { type })}
    />
  );

  return (
    <View className={styles.screen}>
      <CellGroup className={styles.group}>
        <AvatarCell profile={profile} />
        {textCell('name', '昵称')}
        <Cell
          title="性别"
          value={SEXES.find(({ value }) => value === sex)?.label}
          onPress={() => setOpenSheet('sex')}
        />
        <Cell title="生日" value={birthday ?? NOT_SET} onPress={() => setOpenSheet('birthday')} />
        {textCell('signature', '签名')}
      </CellGroup>
      <CellGroup className={styles.group}>
        <PhoneCell phone={phone} />
        <Cell title="第三方账号" onPress={() => void navigate('authorization')} />
      </CellGroup>
      <SexSheet open={openSheet === 'sex'} sex={sex} onClose={closeSheet} />
      <BirthdaySheet open={openSheet === 'birthday'} birthday={birthday} onClose={closeSheet} />
    </View>
  );
}
