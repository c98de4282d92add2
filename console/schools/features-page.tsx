import { Card, Flex, Switch, Table, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import type { FeatureState } from '@contract/schools-staff';
import { FEATURE_NAMES, PLATFORM_NAMES, platformSchema, type Platform } from '@contract/switches';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { QueryView } from '../ui/query-view';
import { FEATURE_REQUIREMENTS } from './feature-requirements';
import { SettingsFrame } from './settings-frame';

function FeatureName({ feature }: FeatureState): ReactElement {
  return (
    <Flex vertical gap={4}>
      <Typography.Text strong>{FEATURE_NAMES[feature]}</Typography.Text>
      <Typography.Text type="secondary">{FEATURE_REQUIREMENTS[feature].purpose}</Typography.Text>
    </Flex>
  );
}

function PlatformSwitch(props: FeatureState & { platform: Platform }): ReactElement {
  const { feature, platforms, platform } = props;
  const change = useApiMutation('PUT /api/admin/school/features', { done: '已保存' });
  return (
    <Flex gap={12} align="center">
      <Switch
        aria-label={`${PLATFORM_NAMES[platform]}的${FEATURE_NAMES[feature]}`}
        checkedChildren="开"
        unCheckedChildren="关"
        checked={platforms.includes(platform)}
        loading={change.isPending}
        onChange={(isOn) => change.mutate({ body: { feature, platform, isOn } })}
        style={{ flex: 'none' }}
      />
      <Typography.Text type="secondary">{FEATURE_REQUIREMENTS[feature][platform]}</Typography.Text>
    </Flex>
  );
}

const COLUMNS: TableColumnsType<FeatureState> = [
  { key: 'name', title: '功能', width: 210, render: (_, state) => <FeatureName {...state} /> },
  ...platformSchema.options.map((platform) => ({
    key: platform,
    title: PLATFORM_NAMES[platform],
    render: (_: unknown, state: FeatureState) => <PlatformSwitch {...state} platform={platform} />,
  })),
];

function FeatureGrid({ states }: { states: FeatureState[] }): ReactElement {
  return (
    <Flex vertical gap={16}>
      <Table
        rowKey="feature"
        tableLayout="fixed"
        columns={COLUMNS}
        dataSource={states}
        pagination={false}
        scroll={{ x: 860 }}
      />
      <Typography.Text type="secondary">
        开关旁是通常需要的资质或类目，请以主管部门和平台的最新规定为准。没有取得的，请在提交小程序审核前关闭。
      </Typography.Text>
    </Flex>
  );
}

export function FeaturesPage(): ReactElement {
  const features = useApiQuery('GET /api/admin/school/features');
  return (
    <SettingsFrame>
      <Card>
        <QueryView query={features}>{(states) => <FeatureGrid states={states} />}</QueryView>
      </Card>
    </SettingsFrame>
  );
}
