import type { ReactElement } from 'react';
import { usePageVisible } from '@app/lib/page-context';
import { stored } from '@app/lib/stored-state';
import { Text, View } from '@app/platform/elements';
import { privacy } from '@app/platform/privacy';
import { Button } from '@app/ui/button';
import { Dialog } from '@app/ui/dialog';
import styles from './privacy-prompt.module.scss';

/** Collects the consent that WeChat requires before the app may use photos, location and the like. */
export function PrivacyPrompt(): ReactElement | null {
  const isOpen = stored.isPrivacyPromptOpen.use();
  const isVisible = usePageVisible();
  if (!privacy) return null;

  const { AgreeButton, openGuide, refuse } = privacy;
  const close = (): void => stored.isPrivacyPromptOpen.set(false);
  const decline = (): void => {
    refuse();
    close();
  };

  return (
    <Dialog open={isOpen && isVisible} title="隐私保护提示">
      <Text>使用这项功能前，请阅读并同意隐私保护指引。拒绝后仍可使用其他功能。</Text>
      <Button variant="text" onPress={openGuide}>
        《用户隐私保护指引》
      </Button>
      <View className={styles.actions}>
        <Button variant="secondary" className={styles.refuse} onPress={decline}>
          拒绝
        </Button>
        <AgreeButton className={styles.agree} onAgreed={close}>
          同意
        </AgreeButton>
      </View>
    </Dialog>
  );
}
