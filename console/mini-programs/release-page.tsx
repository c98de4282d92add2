import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Card, Descriptions, Flex, Segmented, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { miniPlatformSchema, type MiniPlatform, type Release } from '@contract/mini-programs';
import { FEATURE_NAMES, PLATFORM_NAMES } from '@contract/switches';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { saveFile } from '../lib/save-file';
import { SettingsFrame } from '../schools/settings-frame';
import { QueryView } from '../ui/query-view';

const PLATFORMS = miniPlatformSchema.options.map((value) => ({
  value,
  label: PLATFORM_NAMES[value],
}));

/** Each value is there to be pasted at the platform. */
function PasteList({ rows }: { rows: [label: string, value: string][] }): ReactElement {
  const items = rows.map(([label, value]) => ({
    key: label,
    label,
    children: <Typography.Text copyable>{value}</Typography.Text>,
  }));
  return (
    <Descriptions
      bordered
      size="small"
      column={1}
      items={items}
      styles={{ label: { width: 220 } }}
    />
  );
}

function Project({ release }: { release: Release }): ReactElement {
  const { platform, appId, origin, omittedFeatures } = release;
  const download = useApiMutation('POST /api/admin/mini-programs/{platform}/project');
  const omitted = omittedFeatures.map((feature) => FEATURE_NAMES[feature]).join('、');
  const save = (file: unknown): void => saveFile(file, `${PLATFORM_NAMES[platform]}.zip`);
  return (
    <Flex vertical gap={12} align="start">
      {!appId && (
        <Alert
          showIcon
          type="warning"
          title={
            <>
              还没有 AppID，请先在<Link to="/providers">第三方服务</Link>里配置。
            </>
          }
        />
      )}
      {!origin?.startsWith('https:') && (
        <Alert
          showIcon
          type="warning"
          title="学校还没有 https 网址，请让服务器的管理员绑定域名。"
        />
      )}
      <Typography.Text>
        解压后用平台的开发者工具导入，点“上传”，再到平台后台提交审核。网校升级或改了功能开关以后，要重新下载和上传。
      </Typography.Text>
      {omitted && (
        <Typography.Text type="secondary">已关闭，不含这些功能的页面：{omitted}</Typography.Text>
      )}
      <Button
        type="primary"
        icon={<DownloadOutlined aria-hidden />}
        disabled={!appId || !origin}
        loading={download.isPending}
        onClick={() => download.mutate({ params: { platform } }, { onSuccess: save })}
      >
        下载项目
      </Button>
    </Flex>
  );
}

function Steps({ release }: { release: Release }): ReactElement {
  const { domains, privacy } = release;
  return (
    <>
      <Card title="1. 下载并上传">
        <Project release={release} />
      </Card>
      <Card title="2. 在平台后台填写服务器域名">
        <Flex vertical gap={12}>
          {domains.length > 0 && (
            <PasteList
              rows={domains.map(({ kind, addresses }) => [`${kind} 合法域名`, addresses.join(';')])}
            />
          )}
          <Typography.Text type="secondary">
            视频放在 CDN 上并允许下载的，CDN 的域名也要填进
            downloadFile。要在小程序里打开的外部网页，填进“业务域名”。
          </Typography.Text>
        </Flex>
      </Card>
      <Card title="3. 在平台的隐私保护指引里声明">
        <PasteList rows={privacy.map(({ name, purpose }) => [name, purpose])} />
      </Card>
    </>
  );
}

export function ReleasePage(): ReactElement {
  const [platform, setPlatform] = useState<MiniPlatform>('weapp');
  const query = useApiQuery('GET /api/admin/mini-programs/{platform}', { params: { platform } });
  return (
    <SettingsFrame>
      <div>
        <Segmented options={PLATFORMS} value={platform} onChange={setPlatform} />
      </div>
      <QueryView query={query}>{(release) => <Steps release={release} />}</QueryView>
    </SettingsFrame>
  );
}
