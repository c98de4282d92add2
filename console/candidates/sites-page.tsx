import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { MAX_SITE_PHOTOS, siteFields } from '@contract/exam-sites';
import { ImageInput } from '../files/image-input';
import { CampaignPage, SAVED } from '../growth/campaign-page';
import { selectOf } from '../ui/campaign-select';
import { CardList } from '../growth/card-list';
import { useApiMutation } from '../lib/queries';
import { FieldGrid } from '../ui/field-grid';
import { PointField } from '../ui/point-field';
import { ImportButton } from './import-button';

const GUIDE =
  '需要“考点名称”“城市”“地址”三列，还可以有坐标（或经度、纬度，用高德或腾讯地图的）、电话、交通、考场分布和考试（多场用顿号隔开）。';

const ExamSelect = selectOf('examinations');

export function SitesPage(): ReactElement {
  return (
    <CampaignPage
      noun="考点"
      description="学员按科目查时，只看到关联了这个科目考试的考点。"
      actions={<ImportButton call="POST /api/admin/exam-sites/import" guide={GUIDE} />}
      call="GET /api/admin/exam-sites"
      columns={[
        { title: '城市', value: ({ city }) => city },
        { title: '地址', value: ({ address }) => address },
        { title: '坐标', value: ({ point }) => point && `${point.longitude},${point.latitude}` },
      ]}
      schema={siteFields}
      create={useApiMutation('POST /api/admin/exam-sites', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/exam-sites/{id}', SAVED).mutateAsync}
    >
      <FieldGrid>
        <Form.Item name="city" label="城市" required>
          <Input placeholder="如深圳" />
        </Form.Item>
        <Form.Item name="phone" label="电话">
          <Input />
        </Form.Item>
      </FieldGrid>
      <Form.Item name="address" label="地址" required>
        <Input />
      </Form.Item>
      <PointField hint="有坐标才能导航和按距离排序。" />
      <Form.Item name="transport" label="交通">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <Form.Item name="rooms" label="考场分布">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <CardList name="examIds" noun="考试" most={100} blank={() => ''}>
        {(index) => (
          <Form.Item name={index} style={{ marginBottom: 0 }}>
            <ExamSelect />
          </Form.Item>
        )}
      </CardList>
      <CardList name="photoIds" noun="照片" most={MAX_SITE_PHOTOS} blank={() => ''}>
        {(index) => (
          <Form.Item name={index} style={{ marginBottom: 0 }}>
            <ImageInput ratio={4 / 3} />
          </Form.Item>
        )}
      </CardList>
    </CampaignPage>
  );
}
