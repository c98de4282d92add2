import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { examFields, MILESTONE_ORDER, MILESTONES } from '@contract/examinations';
import { CampaignPage, SAVED } from '../growth/campaign-page';
import { useApiMutation } from '../lib/queries';
import { OrderedProductsInput } from '../products/ordered-products-input';
import { SubjectSelect } from '../subjects/subject-select';
import { IN_ROW } from '../ui/drawer-button';
import { FieldGrid } from '../ui/field-grid';
import { DayInput } from '../ui/inputs';
import { LinkButton } from '../ui/share-link';
import { ImportButton } from './import-button';

const GUIDE = `需要“考试名称”“科目”“考试日期”三列，还可以有城市、报名开始、报名截止、打印准考证、公布成绩、报名网址和说明。日期写成 2027-5-9、2027年5月9日或 20270509 都可以，没定的写“待定”。`;

export function ExaminationsPage(): ReactElement {
  return (
    <CampaignPage
      noun="考试日程"
      description="订阅的学员会在每个日子当天收到提醒。改了日期，他们马上得到通知，提醒和倒计时也跟着改。"
      actions={<ImportButton call="POST /api/admin/examinations/import" guide={GUIDE} />}
      call="GET /api/admin/examinations"
      columns={[
        { title: '城市', value: ({ city }) => city || '全国' },
        { title: '报名截止', value: ({ registerTo }) => registerTo },
        { title: '考试日期', value: ({ examOn }) => examOn },
        { title: '订阅', align: 'right', value: ({ subscriberCount }) => subscriberCount },
      ]}
      rowActions={({ id }) => (
        <LinkButton
          {...IN_ROW}
          title="链接"
          route="/pages-activity/test-student-serve/examinee-signIn"
          id={id}
        />
      )}
      schema={examFields}
      create={useApiMutation('POST /api/admin/examinations', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/examinations/{id}', SAVED).mutateAsync}
    >
      <FieldGrid>
        <Form.Item name="subjectId" label="科目" required>
          <SubjectSelect />
        </Form.Item>
        <Form.Item name="city" label="城市">
          <Input placeholder="留空表示全国" />
        </Form.Item>
        {MILESTONE_ORDER.map((milestone) => (
          <Form.Item
            key={milestone}
            name={milestone}
            label={MILESTONES[milestone]}
            required={milestone === 'examOn'}
          >
            <DayInput />
          </Form.Item>
        ))}
      </FieldGrid>
      <Form.Item name="registerUrl" label="报名网址">
        <Input placeholder="https://" />
      </Form.Item>
      <Form.Item name="notes" label="说明">
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
      <Form.Item name="articleIds" label="资讯">
        <OrderedProductsInput types={['article']} />
      </Form.Item>
    </CampaignPage>
  );
}
