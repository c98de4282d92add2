import { Checkbox, Drawer, Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import {
  BLOCK_KINDS,
  MAX_BLOCKS,
  microFormFields,
  QUESTION_KINDS,
  type BlockKind,
  type FormBlock,
  type Submission,
} from '@contract/micro-forms';
import { JumpInput } from '../decoration/jump-input';
import { ImageInput } from '../files/image-input';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { FieldGrid } from '../ui/field-grid';
import { LinesInput } from '../ui/lines-input';
import type { Column } from '../ui/list-types';
import { optionsOf } from '../ui/options';
import { RecordList } from '../ui/record-list';
import { LinkButton } from '../ui/share-link';
import { CampaignPage, SAVED } from './campaign-page';
import { CardList, newKey } from './card-list';

function BlockFields({ index }: { index: number }): ReactElement {
  const kind = Form.useWatch<BlockKind | undefined>(['blocks', index, 'kind']) ?? 'text';
  const isQuestion = kind in QUESTION_KINDS;
  return (
    <>
      <FieldGrid>
        <Form.Item name={[index, 'kind']} label="类型">
          <Select virtual={false} options={optionsOf(BLOCK_KINDS)} />
        </Form.Item>
        <Form.Item name={[index, 'label']} label={isQuestion ? '问题' : '文字'} required>
          <Input />
        </Form.Item>
      </FieldGrid>
      {kind.startsWith('choice') && (
        <Form.Item name={[index, 'options']} label="选项（每行一个）" required>
          <LinesInput />
        </Form.Item>
      )}
      {kind === 'image' && (
        <Form.Item name={[index, 'imageId']} label="图片" required>
          <ImageInput ratio={16 / 9} />
        </Form.Item>
      )}
      {(kind === 'image' || kind === 'button') && (
        <Form.Item name={[index, 'jump']} label="点击后打开">
          <JumpInput noneLabel={kind === 'image' ? '不跳转' : undefined} />
        </Form.Item>
      )}
      {isQuestion && (
        <Form.Item noStyle name={[index, 'isRequired']} valuePropName="checked">
          <Checkbox>必填</Checkbox>
        </Form.Item>
      )}
    </>
  );
}

function columnsFor(blocks: FormBlock[]): Column<Submission>[] {
  const questions = blocks.filter(({ kind }) => kind in QUESTION_KINDS);
  const removedIn = ({ answers }: Submission): string =>
    answers
      .filter(({ key }) => !questions.some((question) => question.key === key))
      .map(({ label, value }) => `${label}：${value}`)
      .join('；');
  return [
    { title: '时间', value: ({ createdAt }) => formatTime(createdAt) },
    { title: '账号', value: ({ name }) => name ?? '访客' },
    ...questions.map(({ key, label }): Column<Submission> => ({
      title: label,
      value: ({ answers }) => answers.find((answer) => answer.key === key)?.value ?? null,
    })),
    { title: '已删除的问题', value: removedIn, exportOnly: true },
  ];
}

export function FormsPage(): ReactElement {
  return (
    <CampaignPage
      noun="表单"
      description="不登录也能填写。留了手机号或已登录的人会成为线索。"
      call="GET /api/admin/forms"
      columns={[{ title: '提交', align: 'right', value: ({ submissionCount }) => submissionCount }]}
      rowActions={({ id, title, blocks }) => (
        <>
          <DrawerButton
            {...IN_ROW}
            drawer={(onClose) => (
              <Drawer open title={title} size={1000} onClose={onClose}>
                <RecordList
                  call="GET /api/admin/forms/{id}/submissions"
                  name="填写记录"
                  section={{ title: '填写记录' }}
                  params={{ id }}
                  columns={columnsFor(blocks)}
                  keyOf={(submission) => submission.id}
                />
              </Drawer>
            )}
          >
            填写记录
          </DrawerButton>
          <LinkButton
            {...IN_ROW}
            title="链接"
            route="/pages-microForm/micro-form/micro-form"
            idName="fId"
            id={id}
          />
        </>
      )}
      schema={microFormFields}
      blank={{
        blocks: [
          { key: 'first-name', kind: 'name', label: '姓名', isRequired: true },
          { key: 'first-phone', kind: 'phone', label: '手机号', isRequired: true },
        ],
      }}
      create={useApiMutation('POST /api/admin/forms', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/forms/{id}', SAVED).mutateAsync}
    >
      <CardList
        name="blocks"
        noun="内容"
        most={MAX_BLOCKS}
        blank={() => ({ key: newKey(), kind: 'text' })}
      >
        {(index) => <BlockFields index={index} />}
      </CardList>
      <Form.Item name="thanks" label="提交后的话">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <Form.Item name="contactImageId" label="提交后显示的二维码">
        <ImageInput />
      </Form.Item>
      <Form.Item name="followUp" label="“继续看看”打开">
        <JumpInput noneLabel="回到首页" />
      </Form.Item>
    </CampaignPage>
  );
}
