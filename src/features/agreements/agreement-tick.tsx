import type { ReactElement } from 'react';
import { Pressable, View } from '@app/platform/elements';
import { Checkbox } from '@app/ui/checkbox';
import { AgreementLink } from './agreement-link';
import { useLoginAgreements } from './agreement-queries';
import styles from './agreement-tick.module.scss';

const CAPTION = '我已阅读并同意';

interface AgreementTickProps {
  checked: boolean;
  error: string | undefined;
  onChange(checked: boolean): void;
}

/** The box that a person ticks before logging in, with a link to each agreement. */
export function AgreementTick({ checked, error, onChange }: AgreementTickProps): ReactElement {
  const { data: agreements = [], isLoadingError, refetch } = useLoginAgreements();
  const titles = agreements.map(({ title }) => title).join('和');
  return (
    <View>
      <Checkbox label={CAPTION + titles} checked={checked} onChange={onChange}>
        <View className={styles.sentence}>
          <Pressable onPress={() => onChange(!checked)}>{CAPTION}</Pressable>
          {agreements.map((agreement) => (
            <AgreementLink key={agreement.id} agreement={agreement} />
          ))}
          {isLoadingError && (
            <Pressable className={styles.retry} onPress={() => void refetch()}>
              （协议加载失败，点此重试）
            </Pressable>
          )}
        </View>
      </Checkbox>
      <View role={error ? 'alert' : undefined} className={styles.error}>
        {error}
      </View>
    </View>
  );
}
