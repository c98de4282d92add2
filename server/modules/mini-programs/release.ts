import type { MiniPlatform, Release } from '@contract/mini-programs';
import { featureSwitchSchema, type FeatureSwitch } from '@contract/switches';
import { findProviderSettings } from '@server/modules/provider-settings';
import { featuresOn, schoolAddress } from '@server/modules/schools';

export const PROVIDER_OF = { weapp: 'wechat-mini', tt: 'douyin-mini' } as const;

interface Declaration {
  name: string;
  purpose: string;
  only?: MiniPlatform;
  feature?: FeatureSwitch;
}

/** One for each private thing that the app asks its platform for. A platform refuses the undeclared. */
const DECLARATIONS: Declaration[] = [
  { name: '手机号', purpose: '用于登录和绑定账号' },
  { name: '昵称、头像', purpose: '用于显示学员的个人资料' },
  { name: '位置信息', purpose: '用于显示所在城市和附近的考点，以及现场签到' },
  { name: '选择的位置信息', purpose: '用于按距离查找考点' },
  { name: '选中的照片或视频信息', purpose: '用于上传头像、作答和反馈的照片' },
  { name: '摄像头', purpose: '用于拍摄头像、作答和反馈的照片' },
  { name: '相册（仅写入）', purpose: '用于保存海报、证书和允许下载的视频' },
  { name: '地址', purpose: '用于导入教材和奖品的收货地址' },
  { name: '剪切板', purpose: '用于复制链接、订单号和地址' },
  { name: '通讯录（仅写入）', purpose: '用于保存老师的名片', only: 'weapp' },
  { name: '选中的文件', purpose: '用于上传附件简历', only: 'weapp', feature: 'careers' },
];

function domainsOf(origin: string): Release['domains'] {
  return [
    { kind: 'request', addresses: [origin] },
    { kind: 'socket', addresses: [origin.replace(/^http/, 'ws')] },
    { kind: 'uploadFile', addresses: [origin] },
    { kind: 'downloadFile', addresses: [origin] },
  ];
}

/** `given` overrides the school's own settings. */
export async function readRelease(
  platform: MiniPlatform,
  given: { appId?: string; origin?: string } = {},
): Promise<Release> {
  const provider = await findProviderSettings(PROVIDER_OF[platform]);
  const address = given.origin ?? (await schoolAddress());
  const origin = address && new URL(address).origin;
  const features = await featuresOn(platform);
  return {
    platform,
    appId: given.appId ?? provider?.settings.appId ?? null,
    origin,
    omittedFeatures: featureSwitchSchema.options.filter((feature) => !features.includes(feature)),
    domains: origin ? domainsOf(origin) : [],
    privacy: DECLARATIONS.filter(
      ({ only = platform, feature }) =>
        only === platform && (!feature || features.includes(feature)),
    ),
  };
}
