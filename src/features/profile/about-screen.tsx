import type { ReactElement } from 'react';
import { useLoginAgreements } from '@app/features/agreements/agreement-queries';
import { SchoolFooter } from '@app/features/schools/school-footer';
import { APP_VERSION } from '@app/lib/constants';
import { messages } from '@app/lib/messages';
import { navigate } from '@app/lib/navigation';
import { stored } from '@app/lib/stored-state';
import { absoluteUrl } from '@app/lib/urls';
import { Image, Text, View } from '@app/platform/elements';
import { confirm, toast } from '@app/platform/feedback';
import { host } from '@app/platform/host';
import { Cell, CellGroup } from '@app/ui/cell';
import { QueryView } from '@app/ui/query-view';
import styles from './about.module.scss';
import settingsStyles from './settings.module.scss';

const UPDATE_NEWS = {
  none: '没有发现新版本',
  downloading: '正在下载新版本，完成后会提示你',
  failed: '新版本下载失败，请检查网络后重新打开小程序',
};

async function reportUpdate(): Promise<void> {
  const update = host.updateStatus?.();
  if (!update) return;
  if (update.state !== 'ready') toast(UPDATE_NEWS[update.state]);
  else if (await confirm({ title: '更新提示', content: messages.updateReady })) update.restart();
}

export function AboutScreen(): ReactElement {
  const school = stored.tenantInfo.use();
  const agreements = useLoginAgreements();
  return (
    <>
      <View className={settingsStyles.screen}>
        <View className={styles.header}>
          {school?.logUrl && (
            <Image src={absoluteUrl(school.logUrl)} alt="" fit="contain" className={styles.logo} />
          )}
          <Text heading={2} className={styles.name}>
            {school?.name}
          </Text>
          <View className={styles.version}>{`版本 ${APP_VERSION.name}`}</View>
        </View>
        {'updateStatus' in host && (
          <CellGroup className={settingsStyles.group}>
            <Cell title="检查更新" onPress={() => void reportUpdate()} />
          </CellGroup>
        )}
        <QueryView query={agreements} compact>
          {(list) => (
            <CellGroup className={settingsStyles.group}>
              {list.map(({ id, type, title }) => (
                <Cell
                  key={id}
                  title={title}
                  onPress={() => void navigate('agreement', { id, type })}
                />
              ))}
            </CellGroup>
          )}
        </QueryView>
      </View>
      <SchoolFooter />
    </>
  );
}
