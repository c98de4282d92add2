import { Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { MAX_TOOLS, serviceFields } from '@contract/candidate-services';
import { JumpInput } from '../decoration/jump-input';
import { ImageInput } from '../files/image-input';
import { CampaignPage, SAVED } from '../growth/campaign-page';
import { CardList } from '../growth/card-list';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { OrderedProductsInput } from '../products/ordered-products-input';
import { SubjectSelect } from '../subjects/subject-select';
import { IN_ROW } from '../ui/drawer-button';
import { FieldGrid } from '../ui/field-grid';
import type { InputProps } from '../ui/inputs';
import { LinesInput } from '../ui/lines-input';
import { LinkButton } from '../ui/share-link';

const ROUTE = '/pages-activity/test-student-serve/test-student-serve-details';

function MaterialsSelect(input: InputProps<string[]>): ReactElement {
  const { data, isPending } = useApiQuery('GET /api/admin/candidate-services/materials');
  return (
    <Select
      {...input}
      mode="multiple"
      loading={isPending}
      showSearch={{ optionFilterProp: 'label' }}
      options={data?.map(({ id, title }) => ({ value: id, label: title }))}
      labelRender={({ label }) => label ?? '（已删除）'}
    />
  );
}

function ContactFields(): ReactElement {
  return (
    <>
      <CardList name="tools" noun="工具" most={MAX_TOOLS} blank={() => ({})}>
        {(index) => (
          <FieldGrid>
            <Form.Item name={[index, 'label']} label="文字" required>
              <Input maxLength={8} />
            </Form.Item>
            <Form.Item name={[index, 'jump']} label="打开" required>
              <JumpInput />
            </Form.Item>
          </FieldGrid>
        )}
      </CardList>
      <CardList name="hotlines" noun="热线" most={10} blank={() => ({})}>
        {(index) => (
          <FieldGrid>
            <Form.Item name={[index, 'name']} label="咨询什么" required>
              <Input />
            </Form.Item>
            <Form.Item name={[index, 'phone']} label="电话" required>
              <Input />
            </Form.Item>
            <Form.Item name={[index, 'hours']} label="接听时间">
              <Input />
            </Form.Item>
          </FieldGrid>
        )}
      </CardList>
    </>
  );
}

export function ServicesPage(): ReactElement {
  return (
    <CampaignPage
      noun="考生服务"
      description="把一场考试要用的东西放在一页。领取的人成为线索，并解锁其中“领取考生服务后”的资料。"
      call="GET /api/admin/candidate-services"
      columns={[
        { title: '城市', value: ({ city }) => city || '全国' },
        { title: '看过', align: 'right', value: ({ viewCount }) => viewCount },
        { title: '领取', align: 'right', value: ({ claimCount }) => claimCount },
        {
          title: '用过工具的人',
          value: ({ toolUsers }) =>
            toolUsers.map(({ label, count }) => `${label} ${count}`).join('，'),
        },
      ]}
      rowActions={({ id }) => <LinkButton {...IN_ROW} title="链接" route={ROUTE} id={id} />}
      schema={serviceFields}
      create={useApiMutation('POST /api/admin/candidate-services', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/candidate-services/{id}', SAVED).mutateAsync}
    >
      <FieldGrid>
        <Form.Item name="subjectId" label="科目">
          <SubjectSelect />
        </Form.Item>
        <Form.Item name="city" label="城市">
          <Input placeholder="留空表示全国" />
        </Form.Item>
      </FieldGrid>
      <Form.Item name="coverId" label="封面">
        <ImageInput ratio={16 / 9} />
      </Form.Item>
      <Form.Item name="intro" label="简介">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <ContactFields />
      <Form.Item name="materialIds" label="资料" extra="怎样解锁在“学习资料”里设置。">
        <MaterialsSelect />
      </Form.Item>
      <Form.Item name="collectionIds" label="专题">
        <OrderedProductsInput types={['collection']} />
      </Form.Item>
      <Form.Item name="productIds" label="课程">
        <OrderedProductsInput types={['course', 'series', 'column', 'camp', 'paper']} />
      </Form.Item>
      <Form.Item name="tweets" label="分享文案（每行一条，40 字以内）">
        <LinesInput />
      </Form.Item>
    </CampaignPage>
  );
}
