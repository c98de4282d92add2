import type { ReactElement } from 'react';
import { openLink } from '@app/lib/links';
import { stored } from '@app/lib/stored-state';
import { Pressable, View } from '@app/platform/elements';
import { Tag } from '@app/ui/tag';
import styles from './school-footer.module.scss';
import { useSchoolConfig } from './school-queries';

const ICP_REGISTER = 'https://beian.miit.gov.cn/';
const POLICE_REGISTER = 'https://beian.mps.gov.cn/';

/** Who runs the school, and the registrations that a Chinese site must show. */
export function SchoolFooter(): ReactElement | null {
  const isDemo = stored.tenantInfo.use()?.isDemo;
  const config = useSchoolConfig().data;
  if (!config) return null;

  const { companyName, businessLicence, servicePhone, icpNumber, policeNumber } = config;
  return (
    <View className={styles.footer}>
      {isDemo && (
        <View className={styles.mark}>
          <Tag tone="brand">演示</Tag>
        </View>
      )}
      {companyName && <View>{companyName}</View>}
      {businessLicence && <View>营业执照：{businessLicence}</View>}
      {servicePhone && <View>客服电话：{servicePhone}</View>}
      {icpNumber && <Registration number={icpNumber} register={ICP_REGISTER} />}
      {policeNumber && <Registration number={policeNumber} register={POLICE_REGISTER} />}
    </View>
  );
}

function Registration({ number, register }: { number: string; register: string }): ReactElement {
  return (
    <Pressable role="link" onPress={() => void openLink(register)}>
      {number}
    </Pressable>
  );
}
