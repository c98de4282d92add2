import { Card, Form, InputNumber, Typography } from 'antd';
import type { ReactElement } from 'react';
import { deviceLimitSchema, HIGHEST_DEVICE_LIMIT } from '@contract/devices';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { SettingsFrame } from '../schools/settings-frame';
import { EditForm } from '../ui/edit-form';
import { QueryView } from '../ui/query-view';

function LimitCard(): ReactElement {
  return (
    <Card title="防止多人共用账号">
      <Form.Item
        name="maxDevices"
        label="同时登录的设备"
        extra={`每个账号 1 到 ${HIGHEST_DEVICE_LIMIT} 台，留空表示不限`}
      >
        <InputNumber placeholder="不限" suffix="台" style={{ width: 160 }} />
      </Form.Item>
      <Typography>
        <ul>
          <li>超出时，最早登录的设备立即下线，并看到“已在其他设备登录”的提示。</li>
          <li>微信小程序、抖音小程序和每个浏览器各算一台；管理后台的登录不计入。</li>
          <li>调低后，已登录的设备不会马上下线，到该学员下次登录时才生效。</li>
        </ul>
      </Typography>
    </Card>
  );
}

export function DevicesPage(): ReactElement {
  const limit = useApiQuery('GET /api/admin/school/devices');
  const save = useApiMutation('PUT /api/admin/school/devices', { done: '已保存', quiet: true });
  return (
    <SettingsFrame>
      <QueryView query={limit}>
        {(values) => (
          <EditForm
            schema={deviceLimitSchema}
            values={values}
            onSave={(body) => save.mutateAsync({ body })}
          >
            <LimitCard />
          </EditForm>
        )}
      </QueryView>
    </SettingsFrame>
  );
}
