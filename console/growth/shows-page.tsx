import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { SHOW_STATES, showFields } from '@contract/marketing-lives';
import { CouponSelect } from '../coupons/coupon-select';
import { MediaInput } from '../files/media-input';
import { formatTime } from '../lib/format';
import { useApiMutation } from '../lib/queries';
import { CampaignPage, SAVED } from './campaign-page';
import { selectOf } from '../ui/campaign-select';
import { CardList } from './card-list';
import { ShowcaseFields } from './showcase-fields';

const LotterySelect = selectOf('lotteries');

export function ShowsPage(): ReactElement {
  return (
    <CampaignPage
      noun="营销直播"
      description="登录就能看的公开直播。预约和进过直播间的人会成为线索。"
      call="GET /api/admin/marketing-lives"
      columns={[
        { title: '直播', value: ({ state }) => SHOW_STATES[state] },
        { title: '开始', value: ({ startsAt }) => formatTime(startsAt) },
        { title: '浏览', align: 'right', value: ({ visitorCount }) => visitorCount },
        { title: '预约', align: 'right', value: ({ reservedCount }) => reservedCount },
      ]}
      rowActions={({ id }) => (
        <Link to={`/marketing-lives/${id}`} style={{ whiteSpace: 'nowrap' }}>
          直播台
        </Link>
      )}
      schema={showFields}
      create={useApiMutation('POST /api/admin/marketing-lives', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/marketing-lives/{id}', SAVED).mutateAsync}
    >
      <ShowcaseFields />
      <CardList name="couponIds" noun="优惠券" most={10} blank={() => ''}>
        {(index) => (
          <Form.Item name={index} style={{ marginBottom: 0 }}>
            <CouponSelect aria-label={`优惠券 ${index + 1}`} />
          </Form.Item>
        )}
      </CardList>
      <Form.Item name="lotteryId" label="抽奖">
        <LotterySelect allowClear />
      </Form.Item>
      <Form.Item
        name="streamUrl"
        label="播放地址"
        extra="已设置直播服务器就留空，直播台会给出推流地址。也可以粘贴直播云给的 .m3u8 地址。"
      >
        <Input placeholder="https://" />
      </Form.Item>
      <Form.Item name="replayId" label="回放" extra="直播结束后播放。">
        <MediaInput kind="video" />
      </Form.Item>
    </CampaignPage>
  );
}
