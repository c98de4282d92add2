import type { ReactElement } from 'react';
import { logOutOrExplain } from '@app/lib/auth';
import { MINUTE_MS } from '@app/lib/time';
import { useApiQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { Dialog } from '@app/ui/dialog';
import styles from './agreement-changes.module.scss';
import { AgreementLink } from './agreement-link';
import { useAcceptAgreements } from './agreement-queries';
import { useConsentRecorded } from './login-consent';

/** Every page holds this prompt, and should not cost a request each. */
const CHECK_EVERY_MS = 10 * MINUTE_MS;

/** Asks a logged-in person to accept changed agreements, or else to log out. */
export function AgreementChanges(): ReactElement | null {
  const isConsentRecorded = useConsentRecorded();
  const accept = useAcceptAgreements();
  const { data: changes = [] } = useApiQuery(
    'GET /api/consumer-oc/AgreementApp/CheckAgreement',
    {},
    { enabled: isConsentRecorded, staleTime: CHECK_EVERY_MS },
  );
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
