import { Pressable, View } from '@app/platform/elements';
import { isValidElement, type ReactElement, type ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './media-row.module.scss';
import { Tag } from './tag';

interface MediaRowProps {
  /** An avatar, a picture or an icon. */
  leading?: ReactNode;
  title: string;
  /** A line each. Empty ones are left out. */
  details?: (string | null | false)[];
  /** Outside the pressable part, so it may be a button. A `Tag` is inside, as people tap it. */
  trailing?: ReactNode;
  onPress?: () => void;
  /** One of several inside a card, instead of a card by itself. */
  flush?: boolean;
}

export function MediaRow(props: MediaRowProps): ReactElement {
  const { leading, title, details = [], trailing, onPress, flush } = props;
  const Main = onPress ? Pressable : View;
  const end = trailing && <View className={styles.trailing}>{trailing}</View>;
  const isLabel = isValidElement(trailing) && trailing.type === Tag;
  return (
    <View className={classNames(styles.row, !flush && styles.card)}>
      <Main className={styles.main} {...(onPress && { onPress })}>
        {leading && <View className={styles.leading}>{leading}</View>}
        <View className={styles.words}>
          <View className={styles.title}>{title}</View>
          {details.map(
            (detail, index) =>
              detail && (
                <View key={index} className={styles.detail}>
                  {detail}
                </View>
              ),
          )}
        </View>
        {isLabel && end}
      </Main>
      {!isLabel && end}
    </View>
  );
}
