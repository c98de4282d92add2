import type { ReactElement } from 'react';
import { openJump } from '@app/lib/links';
import { Text, View } from '@app/platform/elements';
import { Card } from '@app/ui/card';
import type { SectionOf } from '@contract/decoration';
import styles from './countdown.module.scss';

export function Countdown({
  title,
  note,
  day,
  daysLeft,
  jump,
}: SectionOf<'countdown'>): ReactElement {
  return (
    <Card onPress={jump ? () => void openJump(jump) : undefined}>
      <View className={styles.countdown}>
        <View className={styles.texts}>
          <View className={styles.title}>{title}</View>
          <View className={styles.note}>{note || day}</View>
        </View>
        {daysLeft === 0 ? (
          <Text className={styles.today}>就在今天</Text>
        ) : (
          <View role="img" label={`还有 ${daysLeft} 天`} className={styles.days}>
            {Array.from(String(daysLeft), (digit, index) => (
              <Text key={index} className={styles.digit}>
                {digit}
              </Text>
            ))}
            <Text className={styles.unit}>天</Text>
          </View>
        )}
      </View>
    </Card>
  );
}
