import { z } from 'zod';
import { id, requiredText, text, version } from './common';
import { defineCalls } from './define';
import { featureSwitchSchema, platformSchema } from './switches';

export const TIME_ZONES: Record<string, string> = {
  'Asia/Shanghai': '北京时间',
  'Asia/Urumqi': '乌鲁木齐时间',
  'Asia/Hong_Kong': '香港时间',
  'Asia/Macau': '澳门时间',
  'Asia/Taipei': '台北时间',
  'Asia/Singapore': '新加坡、吉隆坡时间',
  'Asia/Bangkok': '曼谷、河内、雅加达时间',
  'Asia/Tokyo': '东京、首尔时间',
  'Asia/Dubai': '迪拜时间',
  'Australia/Sydney': '悉尼、墨尔本时间',
  'Pacific/Auckland': '奥克兰时间',
  'Europe/Moscow': '莫斯科时间',
  'Europe/Paris': '巴黎、柏林时间',
  'Europe/London': '伦敦时间',
  'America/New_York': '纽约、多伦多时间',
  'America/Chicago': '芝加哥时间',
  'America/Los_Angeles': '洛杉矶、温哥华时间',
};

/** People paste whole addresses. What cannot be read is left for the check to name. */
function hostOf(address: string): string {
  const withScheme = address.includes('://') ? address : `https://${address.replace(/^\*\./, '')}`;
  try {
    return new URL(withScheme).hostname;
  } catch {
    return address;
  }
}

const trustedHost = text(2000)
  .overwrite(hostOf)
  .regex(/^(?=.{1,253}$)([a-z\d-]+\.)+[a-z][a-z\d-]+$/, {
    error: ({ input }) => `“${String(input)}”不是网站的域名，请写成 example.com 的样子`,
  });

export const schoolProfileSchema = z.object({
  name: requiredText(40),
  logoId: id.nullable(),
  companyName: text(100),
  businessLicence: text(40),
  icpNumber: text(40),
  policeNumber: text(40),
  servicePhone: text(24).regex(/^(\+?\d[\d -]{3,}\d)?$/, '请只填一个电话号码，如 400-000-0000'),
  trustedHosts: z.array(trustedHost).max(50),
  timeZone: z.enum(Object.keys(TIME_ZONES), '请从列表中选择时区'),
  showsPricesInCoins: z.boolean(),
  version,
});
export type SchoolProfile = z.infer<typeof schoolProfileSchema>;

const featureStateSchema = z.object({
  feature: featureSwitchSchema,
  platforms: z.array(platformSchema).describe('Where it is switched on.'),
});
export type FeatureState = z.infer<typeof featureStateSchema>;

export const schoolsStaffCalls = defineCalls({
  'GET /api/admin/school': {
    summary: 'The school’s name, registrations and preferences',
    access: 'settings.manage',
    response: schoolProfileSchema.extend({
      name: z.string(),
      timeZone: z.string(),
      trustedHosts: z.array(z.string()),
    }),
  },
  'PUT /api/admin/school': {
    summary: 'Change the school’s name, registrations and preferences',
    access: 'settings.manage',
    audit: '修改学校设置',
    body: schoolProfileSchema,
  },
  'GET /api/admin/school/features': {
    summary: 'Where each feature is switched on',
    access: 'settings.manage',
    response: z.array(featureStateSchema),
  },
  'PUT /api/admin/school/features': {
    summary: 'Switch one feature on or off on one platform',
    access: 'settings.manage',
    audit: '修改功能开关',
    body: z.object({ feature: featureSwitchSchema, platform: platformSchema, isOn: z.boolean() }),
  },
});
