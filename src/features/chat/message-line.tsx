import type { ReactElement, ReactNode } from 'react';
import { formatPrice } from '@app/lib/format';
import { openProduct } from '@app/lib/links';
import { stored } from '@app/lib/stored-state';
import { absoluteUrl } from '@app/lib/urls';
import { Image, Pressable, Text, View } from '@app/platform/elements';
import { Avatar } from '@app/ui/avatar';
import { classNames } from '@app/ui/class-names';
import { Picture } from '@app/ui/picture';
import type { Person } from '@contract/relations';
import styles from './chat.module.scss';
import type { Saying } from './outbox';

const PRODUCT_PX = 200;
const THUMBNAIL_PX = 320;

interface MessageLineProps {
  saying: Saying;
  /** Left out for my own. */
  sender?: Omit<Person, 'id'>;
  showsName?: boolean;
  onPressSender?: () => void;
  onPressImage?: (url: string) => void;
  /** Beneath the bubble: how far it has come. */
  children?: ReactNode;
}

/** A signed address has no query string, and no smaller sizes. */
const thumbnailOf = (url: string): string =>
  url.includes('?') ? `${url}&width=${THUMBNAIL_PX}` : url;

function Content({
  saying: { text, imageUrl, product },
  onPressImage,
}: MessageLineProps): ReactElement {
  const platformType = stored.platformType.use();
  if (product) {
    return (
      <Pressable className={styles.product} onPress={() => void openProduct(product.id)}>
        <Picture fileId={product.coverId} width={PRODUCT_PX} />
        <View className={styles.productWords}>
          <View>{product.title}</View>
          <View className={styles.price}>{formatPrice(product.priceFen, platformType)}</View>
        </View>
      </Pressable>
    );
  }
  if (imageUrl) {
    const url = absoluteUrl(imageUrl);
    return (
      <Pressable label="查看图片" onPress={() => onPressImage?.(url)}>
        <Image src={thumbnailOf(url)} alt="" fit="cover" className={styles.image} />
      </Pressable>
    );
  }
  return (
    <Text selectable className={styles.bubble}>
      {text}
    </Text>
  );
}

export function MessageLine(props: MessageLineProps): ReactElement {
  const { sender, showsName, onPressSender, children } = props;
  const avatar = sender && (
    <Avatar name={sender.name} fileId={sender.avatarId} sex={sender.sex} size={36} />
  );
  return (
    <View className={classNames(styles.line, !sender && styles.mine)}>
      {sender && onPressSender ? (
        <Pressable label={`${sender.name}的这条消息`} onPress={onPressSender}>
          {avatar}
        </Pressable>
      ) : (
        avatar
      )}
      <View className={styles.column}>
        {sender && showsName && <View className={styles.name}>{sender.name}</View>}
        <Content {...props} />
        {children}
      </View>
    </View>
  );
}
