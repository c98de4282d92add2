import type { ReactElement } from 'react';
import { logOutOrExplain } from '@app/lib/auth';
import { View } from '@app/platform/elements';
import { Dialog } from '@app/ui/dialog';
import styles from './agreement-changes.module.scss';
import { AgreementLink } from './agreement-link';
import { useAcceptAgreements, useAgreementChanges } from './agreement-queries';
import { useConsentRecorded } from './login-consent';

/** Asks a logged-in person to accept changed agreements, or else to log out. */
export function AgreementChanges(): ReactElement | null {
  const isConsentRecorded = useConsentRecorded();
  const accept = useAcceptAgreements();
  const changes = useAgreementChanges(isConsentRecorded);
  const agreementIds = changes.map(({ id }) => id);

  return (
    <Dialog
      open={changes.length > 0}
      title="协议已更新"
      actions={[
        { text: '不同意', onPress: () => void logOutOrExplain() },
        {
          text: '同意并继续',
          primary: true,
          loading: accept.isPending,
          onPress: () => accept.mutate({ body: { agreementIds } }),
        },
      ]}
    >
      <View className={styles.changes}>
        请阅读更新后的协议。不同意将退出登录。
        {changes.map((change) => (
          <View key={change.id} className={styles.change}>
            <AgreementLink agreement={change} />
            {change.changeNote && <View>{change.changeNote}</View>}
          </View>
        ))}
      </View>
    </Dialog>
  );
}
