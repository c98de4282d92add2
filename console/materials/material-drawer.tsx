import { Form, Input, InputNumber, Select, Switch } from 'antd';
import type { ReactElement } from 'react';
import { HELD_TYPES } from '@contract/entitlements';
import type { StoredFileInfo } from '@contract/files';
import {
  materialDraftSchema,
  materialEditSchema,
  UNLOCKINGS,
  type MaterialRow,
  type Unlocking,
} from '@contract/materials';
import { MediaInput } from '../files/media-input';
import { WechatSharingField } from '../growth/reward-fields';
import { useApiMutation } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { SubjectSelect } from '../subjects/subject-select';
import { EditDrawer } from '../ui/edit-drawer';
import { optionsOf } from '../ui/options';

function UnlockingFields(): ReactElement {
  const unlocking = Form.useWatch<Unlocking | undefined>('unlocking');
  return (
    <>
      <Form.Item name="unlocking" label="什么时候能打开">
        <Select options={optionsOf(UNLOCKINGS)} />
      </Form.Item>
      {unlocking !== 'open' && (
        <Form.Item name="productId" label="买了它就能打开" required={unlocking === 'buy'}>
          <ProductSelect type={HELD_TYPES} />
        </Form.Item>
      )}
      {unlocking === 'assist' && (
        <>
          <Form.Item name="helpersNeeded" label="需要几位好友">
            <InputNumber min={1} precision={0} />
          </Form.Item>
          <WechatSharingField what="助力" />
        </>
      )}
    </>
  );
}

function MaterialFields(): ReactElement {
  const form = Form.useFormInstance();

  function nameAfter(file: StoredFileInfo): void {
    if (!form.getFieldValue('title')) form.setFieldValue('title', file.name.replace(/\.\w+$/, ''));
  }

  return (
    <>
      <Form.Item name="fileId" label="文件" required>
        <MediaInput kind="document" onUploaded={nameAfter} />
      </Form.Item>
      <Form.Item name="title" label="名称" required>
        <Input />
      </Form.Item>
      <Form.Item
        name="subjectId"
        label="科目"
        required
        extra="选上级科目，它下面各科的学员都能看到"
      >
        <SubjectSelect />
      </Form.Item>
      <Form.Item name="description" label="简介">
        <Input.TextArea rows={3} />
      </Form.Item>
      <UnlockingFields />
      <Form.Item name="isPublished" label="学员可见" valuePropName="checked">
        <Switch />
      </Form.Item>
    </>
  );
}

interface MaterialDrawerProps {
  /** Without one, it makes a new material. */
  material?: MaterialRow;
  onClose(): void;
}

export function MaterialDrawer({ material, onClose }: MaterialDrawerProps): ReactElement {
  const create = useApiMutation('POST /api/admin/materials', { done: '已保存', quiet: true });
  const edit = useApiMutation('PUT /api/admin/materials/{id}', { done: '已保存', quiet: true });
  if (!material) {
    return (
      <EditDrawer
        title="新建资料"
        schema={materialDraftSchema}
        values={{
          title: '',
          description: '',
          isPublished: true,
          unlocking: 'open',
          helpersNeeded: 2,
        }}
        onSave={(body) => create.mutateAsync({ body })}
        onClose={onClose}
      >
        <MaterialFields />
      </EditDrawer>
    );
  }

  const { id } = material;
  return (
    <EditDrawer
      title="编辑资料"
      schema={materialEditSchema}
      values={material}
      onSave={(body) =>
        edit.mutateAsync({ params: { id }, body: { ...body, productId: body.productId ?? null } })
      }
      onClose={onClose}
    >
      <MaterialFields />
    </EditDrawer>
  );
}
