import { Input, Select } from 'antd';
import type { ComponentType, ReactElement } from 'react';
import { APP_PAGES, OBJECT_TYPES, SEARCH_RESULTS, type Jump } from '@contract/links';
import type { ProductType } from '@contract/products';
import { FairSelect } from '../careers/fair-select';
import { CompetitionSelect } from '../competitions/competition-select';
import { CouponSelect } from '../coupons/coupon-select';
import { selectOf } from '../ui/campaign-select';
import { useApiQuery } from '../lib/queries';
import { ProductSelect } from '../products/product-select';
import { SubjectSelect } from '../subjects/subject-select';
import { optionsOf } from '../ui/options';
import { STATE_LABELS } from './design-state';

interface PickerProps {
  /** The jump's `objectId`, which is empty until one is chosen. */
  value: string;
  onChange(objectId: string): void;
  disabled?: boolean;
  'aria-label': string;
}

export interface JumpKind {
  name: string;
  objectType: number;
  /** What every `objectId` of this kind starts with. The picker holds the rest. */
  prefix?: string;
  Picker: ComponentType<PickerProps>;
}

function pickerOf(type: ProductType): ComponentType<PickerProps> {
  return function ProductPicker({ onChange, ...rest }: PickerProps): ReactElement {
    return <ProductSelect {...rest} type={type} onChange={(id) => onChange(id ?? '')} />;
  };
}

function SubjectPicker({ value, onChange, ...rest }: PickerProps): ReactElement {
  return (
    <SubjectSelect {...rest} value={value || undefined} onChange={(id) => onChange(id ?? '')} />
  );
}

function SelfBuiltPagePicker({ value, ...rest }: PickerProps): ReactElement {
  const pages = useApiQuery('GET /api/admin/pages/options');
  const options = pages.data?.map(({ id, name, state }) => ({
    value: id,
    label: state === 'published' ? name : `${name}（${STATE_LABELS[state]}）`,
  }));
  const missingLabel = pages.isPending ? '加载中…' : (pages.error?.message ?? '（已删除）');
  return (
    <Select
      {...rest}
      placeholder="选择页面"
      showSearch={{ optionFilterProp: 'label' }}
      loading={pages.isPending}
      notFoundContent={pages.error?.message}
      options={options}
      labelRender={() => options?.find((page) => page.value === value)?.label ?? missingLabel}
      value={value || undefined}
    />
  );
}

const APP_PAGE_OPTIONS = optionsOf(APP_PAGES);

function AppPagePicker({ value, ...rest }: PickerProps): ReactElement {
  return (
    <Select
      {...rest}
      placeholder="选择页面"
      options={APP_PAGE_OPTIONS}
      value={value || undefined}
    />
  );
}

const MAX_KEYWORD_LENGTH = 50;

function KeywordPicker({ value, onChange, ...rest }: PickerProps): ReactElement {
  // URLSearchParams, unlike encodeURIComponent, accepts half an emoji.
  const encode = (keyword: string): string =>
    new URLSearchParams({ k: keyword }).toString().slice('k='.length).replaceAll('+', '%20');
  return (
    <Input
      {...rest}
      placeholder="要搜索的词"
      maxLength={MAX_KEYWORD_LENGTH}
      value={new URLSearchParams(`k=${value}`).get('k') ?? ''}
      onChange={({ target }) => onChange(encode(target.value))}
    />
  );
}

function WebAddressPicker({ onChange, ...rest }: PickerProps): ReactElement {
  return (
    <Input {...rest} placeholder="https://" onChange={({ target }) => onChange(target.value)} />
  );
}

/** What a jump can lead to. A new object type joins here, and in the server's `references.ts`. */
export const JUMP_KINDS: readonly JumpKind[] = [
  { name: '课程', objectType: OBJECT_TYPES.course, Picker: pickerOf('course') },
  { name: '系列课', objectType: OBJECT_TYPES.series, Picker: pickerOf('series') },
  { name: '专栏', objectType: OBJECT_TYPES.column, Picker: pickerOf('column') },
  { name: '训练营', objectType: OBJECT_TYPES.camp, Picker: pickerOf('camp') },
  { name: '服务', objectType: OBJECT_TYPES.service, Picker: pickerOf('service') },
  { name: '短知识', objectType: OBJECT_TYPES.short, Picker: pickerOf('short') },
  { name: '图文', objectType: OBJECT_TYPES.article, Picker: pickerOf('article') },
  { name: '知识合集', objectType: OBJECT_TYPES.collection, Picker: pickerOf('collection') },
  {
    name: '考生服务',
    objectType: OBJECT_TYPES.candidateService,
    Picker: selectOf('candidate-services'),
  },
  { name: '考试日程', objectType: OBJECT_TYPES.examination, Picker: selectOf('examinations') },
  { name: '学习资料', objectType: OBJECT_TYPES.material, Picker: selectOf('materials') },
  { name: '科目主页', objectType: OBJECT_TYPES.subject, Picker: SubjectPicker },
  { name: '试卷', objectType: OBJECT_TYPES.paper, Picker: pickerOf('paper') },
  { name: '招聘会', objectType: OBJECT_TYPES.jobFair, Picker: FairSelect },
  { name: '模考大赛', objectType: OBJECT_TYPES.competition, Picker: CompetitionSelect },
  { name: '优惠券', objectType: OBJECT_TYPES.coupon, Picker: CouponSelect },
  { name: '礼包', objectType: OBJECT_TYPES.giftPack, Picker: pickerOf('gift-pack') },
  { name: '会员', objectType: OBJECT_TYPES.membership, Picker: pickerOf('membership') },
  { name: '实物商品', objectType: OBJECT_TYPES.goods, Picker: pickerOf('goods') },
  { name: '营销直播', objectType: OBJECT_TYPES.marketingLive, Picker: selectOf('marketing-lives') },
  {
    name: '活动落地页',
    objectType: OBJECT_TYPES.promotionEvent,
    Picker: selectOf('promotion-events'),
  },
  { name: '抽奖', objectType: OBJECT_TYPES.lottery, Picker: selectOf('lotteries') },
  { name: '表单', objectType: OBJECT_TYPES.microForm, Picker: selectOf('forms') },
  { name: '群活码', objectType: OBJECT_TYPES.groupCode, Picker: selectOf('group-codes') },
  { name: '自建页面', objectType: OBJECT_TYPES.selfBuiltPage, Picker: SelfBuiltPagePicker },
  { name: '系统页面', objectType: OBJECT_TYPES.appPage, Picker: AppPagePicker },
  {
    name: '搜索结果',
    objectType: OBJECT_TYPES.appPage,
    prefix: SEARCH_RESULTS,
    Picker: KeywordPicker,
  },
  { name: '外部链接', objectType: OBJECT_TYPES.webAddress, Picker: WebAddressPicker },
];

/** A kind with a prefix comes after the plain kind of its type, and wins when it matches. */
export const kindOf = ({ objectType, objectId }: Jump): JumpKind | undefined =>
  JUMP_KINDS.findLast(
    (kind) => kind.objectType === objectType && objectId.startsWith(kind.prefix ?? ''),
  );

/** Where a new tile or entry starts: a course that is still to be chosen. */
export const UNCHOSEN_JUMP: Jump = { objectType: OBJECT_TYPES.course, objectId: '' };
