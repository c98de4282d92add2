import { Form, Input, InputNumber } from 'antd';
import type { ReactElement } from 'react';
import { codeSetFields } from '@contract/group-codes';
import { ImageInput } from '../files/image-input';
import { useApiMutation } from '../lib/queries';
import { IN_ROW } from '../ui/drawer-button';
import { FieldGrid } from '../ui/field-grid';
import { DayInput } from '../ui/inputs';
import { LinkButton } from '../ui/share-link';
import { CampaignPage, SAVED } from './campaign-page';
import { CardList } from './card-list';

export function GroupCodesPage(): ReactElement {
  return (
    <CampaignPage
      noun="群活码"
      description="链接不变，一个群码给够人数或过期后，自动换下一个。算的是看过的人，不是真正进群的人。"
      call="GET /api/admin/group-codes"
      columns={[
        { title: '看过的人', align: 'right', value: ({ shownCount }) => shownCount },
        { title: '剩余名额', align: 'right', value: ({ placesLeft }) => placesLeft },
      ]}
      rowActions={({ id }) => (
        <LinkButton {...IN_ROW} title="链接" route="/pages-activity/channel-code/index" id={id} />
      )}
      schema={codeSetFields}
      blank={{ codes: [] }}
      create={useApiMutation('POST /api/admin/group-codes', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/group-codes/{id}', SAVED).mutateAsync}
    >
      <Form.Item name="hint" label="说明">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <CardList name="codes" noun="群码" most={50} blank={() => ({ limit: 180 })}>
        {(index) => (
          <>
            <Form.Item name={[index, 'imageId']} label="二维码" required>
              <ImageInput />
            </Form.Item>
            <FieldGrid>
              <Form.Item name={[index, 'limit']} label="给多少人看" required>
                <InputNumber min={1} precision={0} />
              </Form.Item>
              <Form.Item name={[index, 'lastDay']} label="用到哪天" extra="微信的群码七天失效。">
                <DayInput />
              </Form.Item>
            </FieldGrid>
          </>
        )}
      </CardList>
    </CampaignPage>
  );
}
