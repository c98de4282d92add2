import type { ReactElement } from 'react';
import { navigate } from '@app/lib/navigation';
import { Pressable } from '@app/platform/elements';
import type { AgreementSummary } from '@contract/agreements';
import styles from './agreement-link.module.scss';

export function AgreementLink({ agreement }: { agreement: AgreementSummary }): ReactElement {
  const { id, type, title } = agreement;
  return (
    <Pressable
      role="link"
      className={styles.link}
      onPress={() => void navigate('agreement', { id, type })}
    >
      {`《${title}》`}
    </Pressable>
  );
}
