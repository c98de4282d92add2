import { Button, View } from '@tarojs/components';
import Taro from '@tarojs/taro';
import type { ReactElement } from 'react';
import { Pressable } from '../elements';
import { toast } from '../feedback';
import styles from './mini.module.scss';
import type { ShareOutcome, SharePayload, Sharer, ShareTriggerProps } from './types';

/** Only the platform's own button may open its share panel, so one lies unseen on top. */
function Trigger({ sharesPage, onShare, ...pressable }: ShareTriggerProps): ReactElement {
  function press(): void {
    pressable.onPress();
    onShare?.();
  }
  if (!sharesPage) return <Pressable {...pressable} onPress={press} />;
  return (
    <View className={`${styles.trigger} ${pressable.className ?? ''}`}>
      {pressable.children}
      <Button openType="share" ariaLabel="分享" className={styles.button} onClick={onShare} />
    </View>
  );
}

/** The panel takes only cards. An image is sent on from the platform's viewer, and text is pasted. */
async function share({ shareType, shareText = '', image }: SharePayload): Promise<ShareOutcome> {
  try {
    if (shareType === 2 && image) {
      await Taro.previewImage({ urls: [image] });
    } else {
      await Taro.setClipboardData({ data: shareText });
      toast('内容已复制，粘贴给好友即可');
    }
    return 'handed-over';
  } catch (error) {
    throw new Error((error as TaroGeneral.CallbackResult).errMsg, { cause: error });
  }
}

export const sharer: Sharer = { Trigger, share };
