import type { UseQueryResult } from '@tanstack/react-query';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { articleEditSchema, collectionEditSchema } from '@contract/articles';
import { SAVED } from '../growth/campaign-page';
import { useApiMutation, useApiQuery } from '../lib/queries';
import {
  BLANK_OFFERING,
  DisplayFields,
  IntroField,
  SaleFields,
} from '../offerings/offering-fields';
import { OfferingsFrame } from '../offerings/offerings-frame';
import { OrderedProductsInput } from '../products/ordered-products-input';
import { TitleField } from '../products/product-fields';
import { RichTextInput } from '../rich-text/rich-text-input';
import { DrawerButton, IN_ROW } from '../ui/drawer-button';
import { EditDrawer } from '../ui/edit-drawer';
import { RecordDrawer } from '../ui/record-drawer';

const PAGES = '/pages-activity/test-student-serve';
const DRAFTED = { done: '已存为草稿', quiet: true };

interface DrawerProps {
  /** Without one, it makes a new draft. */
  id?: string;
  onClose(): void;
}

interface DraftOrRecordProps<Data> extends DrawerProps {
  query: UseQueryResult<Data, Error>;
  form: (values?: Data) => ReactElement;
}

function DraftOrRecord<Data>({ id, query, form, onClose }: DraftOrRecordProps<Data>): ReactElement {
  if (!id) return form();
  return (
    <RecordDrawer query={query} onClose={onClose}>
      {form}
    </RecordDrawer>
  );
}

function ArticleDrawer({ id = '', onClose }: DrawerProps): ReactElement {
  const query = useApiQuery(
    'GET /api/admin/articles/{id}',
    { params: { id } },
    { enabled: id !== '' },
  );
  const create = useApiMutation('POST /api/admin/articles', DRAFTED);
  const save = useApiMutation('PUT /api/admin/articles/{id}', SAVED);
  const form = (values: typeof query.data): ReactElement => (
    <EditDrawer
      title={values ? '编辑图文' : '新建图文'}
      width={760}
      schema={articleEditSchema}
      values={values ?? { ...BLANK_OFFERING, body: '', version: 1 }}
      onSave={(body): Promise<unknown> =>
        id ? save.mutateAsync({ params: { id }, body }) : create.mutateAsync({ body })
      }
      onClose={onClose}
    >
      <TitleField />
      <Form.Item name="intro" label="开头（人人可读）">
        <RichTextInput aria-label="开头" />
      </Form.Item>
      <Form.Item
        name="body"
        label="正文"
        extra="定价或设了密码时，得到这篇或它所在合集的人才能读。"
      >
        <RichTextInput aria-label="正文" />
      </Form.Item>
      <DisplayFields />
      <SaleFields />
    </EditDrawer>
  );
  return <DraftOrRecord id={id} query={query} form={form} onClose={onClose} />;
}

function CollectionDrawer({ id = '', onClose }: DrawerProps): ReactElement {
  const query = useApiQuery(
    'GET /api/admin/collections/{id}',
    { params: { id } },
    { enabled: id !== '' },
  );
  const create = useApiMutation('POST /api/admin/collections', DRAFTED);
  const save = useApiMutation('PUT /api/admin/collections/{id}', SAVED);
  const form = (values: typeof query.data): ReactElement => (
    <EditDrawer
      title={values ? '编辑知识合集' : '新建知识合集'}
      width={760}
      schema={collectionEditSchema}
      values={values ?? { ...BLANK_OFFERING, version: 1 }}
      onSave={(body): Promise<unknown> =>
        id ? save.mutateAsync({ params: { id }, body }) : create.mutateAsync({ body })
      }
      onClose={onClose}
    >
      <TitleField />
      <Form.Item
        name="articleIds"
        label="图文"
        extra="移出或下架一篇，买了合集的人也就读不到它了。"
      >
        <OrderedProductsInput types={['article']} />
      </Form.Item>
      <DisplayFields />
      <SaleFields />
      <IntroField />
    </EditDrawer>
  );
  return <DraftOrRecord id={id} query={query} form={form} onClose={onClose} />;
}

const buttonsFor = (noun: string, Drawer: (props: DrawerProps) => ReactElement) => ({
  addButton: (
    <DrawerButton type="primary" drawer={(onClose) => <Drawer onClose={onClose} />}>
      新建{noun}
    </DrawerButton>
  ),
  editButton: (id: string) => (
    <DrawerButton {...IN_ROW} drawer={(onClose) => <Drawer id={id} onClose={onClose} />}>
      编辑
    </DrawerButton>
  ),
});

export function ArticlesPage(): ReactElement {
  return (
    <OfferingsFrame
      type="article"
      description="可以免费，也可以试读后付费。也用作考试资讯。"
      route={`${PAGES}/test-student-serve-graphicDetails`}
      {...buttonsFor('图文', ArticleDrawer)}
    />
  );
}

export function CollectionsPage(): ReactElement {
  return (
    <OfferingsFrame
      type="collection"
      description="得到合集，就能读其中的每一篇，包括以后加入的。"
      route={`${PAGES}/serve-column-list`}
      {...buttonsFor('知识合集', CollectionDrawer)}
    />
  );
}
