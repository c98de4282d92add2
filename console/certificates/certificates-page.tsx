import { Form, Input, Tag } from 'antd';
import type { ReactElement } from 'react';
import {
  CERTIFIABLE_TYPES,
  certifiedProductsSchema,
  holderNameSchema,
  type CertificateRow,
} from '@contract/certificates';
import { PERSON_COLUMNS } from '../learners/person-columns';
import { useApiMutation, useApiQuery } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { ConfirmButton } from '../ui/confirm-button';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import type { Filter } from '../ui/filter-row';
import type { Column } from '../ui/list-types';
import { PageFrame } from '../ui/page-frame';
import { RecordDrawer } from '../ui/record-drawer';
import { RecordList } from '../ui/record-list';

const validityOf = ({ isRevoked }: CertificateRow): string => (isRevoked ? '已撤销' : '有效');

const COLUMNS: Column<CertificateRow>[] = [
  { title: '证书编号', value: ({ number }) => number },
  { title: '证书上的姓名', value: ({ holderName }) => holderName },
  { title: '学完的内容', value: ({ title }) => title },
  ...PERSON_COLUMNS,
  { title: '颁发日期', value: ({ issuedOn }) => issuedOn },
  {
    title: '状态',
    value: validityOf,
    render: (row) => <Tag color={row.isRevoked ? 'error' : 'success'}>{validityOf(row)}</Tag>,
  },
];

const FILTERS: Filter<'keyword' | 'productId'>[] = [
  { name: 'keyword', label: '编号或姓名', kind: 'search' },
  {
    name: 'productId',
    label: '课程',
    kind: 'custom',
    render: (props) => <ProductSelect {...props} type={CERTIFIABLE_TYPES} />,
  },
];

function ProductsDrawer({ onClose }: { onClose(): void }): ReactElement {
  const query = useApiQuery('GET /api/admin/certified-products');
  const save = useApiMutation('PUT /api/admin/certified-products', { done: '已保存', quiet: true });
  return (
    <RecordDrawer query={query} onClose={onClose}>
      {(values) => (
        <EditDrawer
          title="颁发范围"
          schema={certifiedProductsSchema}
          values={values}
          onSave={(body) => save.mutateAsync({ body })}
          onClose={onClose}
        >
          <Form.Item
            name="productIds"
            label="学完可以领证书的课程、系列课和训练营"
            extra="移除后，已经颁发的证书仍然有效。"
          >
            <ProductSelect multiple type={CERTIFIABLE_TYPES} />
          </Form.Item>
        </EditDrawer>
      )}
    </RecordDrawer>
  );
}

function RowActions({ id, holderName, isRevoked }: CertificateRow): ReactElement {
  const params = { id };
  const rename = useApiMutation('PUT /api/admin/certificates/{id}', {
    done: '已更正',
    quiet: true,
  });
  const setValidity = useApiMutation('POST /api/admin/certificates/{id}/validity', {
    done: '已保存',
  });
  const action = isRevoked ? '恢复' : '撤销';

  const renameDrawer = (onClose: () => void): ReactElement => (
    <EditDrawer
      title="更正姓名"
      schema={holderNameSchema}
      values={{ holderName }}
      onSave={(body) => rename.mutateAsync({ params, body })}
      onClose={onClose}
    >
      <Form.Item
        name="holderName"
        label="姓名"
        required
        extra="编号不变。学员重新打开证书，就是更正后的。"
      >
        <Input autoFocus />
      </Form.Item>
    </EditDrawer>
  );

  return (
    <>
      <DrawerButton {...IN_ROW} drawer={renameDrawer}>
        更正姓名
      </DrawerButton>
      <ConfirmButton
        {...IN_ROW}
        danger={!isRevoked}
        question={`${action}${holderName}的证书？`}
        consequence={`查验页面会显示它${isRevoked ? '有效' : '已被撤销'}。`}
        onConfirm={() => setValidity.mutateAsync({ params, body: { isRevoked: !isRevoked } })}
      >
        {action}
      </ConfirmButton>
    </>
  );
}

export function CertificatesPage(): ReactElement {
  return (
    <PageFrame
      title="结业证书"
      description="学员学完后自己领取。任何人都能凭编号或证书上的二维码查验。"
      actions={
        <DrawerButton type="primary" drawer={(onClose) => <ProductsDrawer onClose={onClose} />}>
          颁发范围
        </DrawerButton>
      }
    >
      <RecordList
        call="GET /api/admin/certificates"
        name="证书"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        filters={FILTERS}
        rowActions={(certificate) => <RowActions {...certificate} />}
      />
    </PageFrame>
  );
}
