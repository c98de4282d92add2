import type { ReactElement } from 'react';
import { useApiMutation, useApiQuery } from '@app/lib/queries';
import { View } from '@app/platform/elements';
import { Cell, CellGroup } from '@app/ui/cell';
import { QueryView } from '@app/ui/query-view';
import { Switch } from '@app/ui/switch';
import type { PrivacySettings } from '@contract/personal-data';
import { BlockedCell } from '@app/features/relations/blocking';
import { ExportCell } from './export-cell';
import { PermissionCells } from './permission-cells';
import styles from './privacy-settings.module.scss';

function PersonalisationCell({ settings }: { settings: PrivacySettings }): ReactElement {
  const save = useApiMutation('PUT /api/consumer-uc/User/SetPrivacySettings', {
    invalidates: ['GET /api/consumer-uc/User/GetPrivacySettings'],
  });
  const shown = save.isPending ? save.variables.body : settings;
  return (
    <Cell
      title="个性化推荐"
      description="关闭后，不再根据你的个人信息推荐内容"
      icon="star"
      trailing={
        <Switch
          label="个性化推荐开关"
          checked={shown.isPersonalised}
          onChange={(isPersonalised) => {
            if (!save.isPending) save.mutate({ body: { isPersonalised } });
          }}
        />
      }
    />
  );
}

export function PrivacySettingsScreen(): ReactElement {
  const settings = useApiQuery('GET /api/consumer-uc/User/GetPrivacySettings');
  return (
    <View className={styles.screen}>
      <CellGroup title="设备权限" className={styles.group}>
        <PermissionCells />
      </CellGroup>
      <View className={styles.note}>权限只在你用到相应功能时申请，拒绝不影响学习。</View>
      <CellGroup title="我的数据" className={styles.group}>
        <QueryView query={settings} compact>
          {(data) => (
            <>
              <PersonalisationCell settings={data} />
              <BlockedCell />
              <ExportCell />
            </>
          )}
        </QueryView>
      </CellGroup>
    </View>
  );
}
