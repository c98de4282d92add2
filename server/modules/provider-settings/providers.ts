import { z } from 'zod';
import { requiredText } from '@contract/common';

export const DEFAULT_DAILY_SMS_BUDGET = 1000;

export const aliyunSmsSchema = z.object({
  accessKeyId: requiredText(128).regex(/^[\w.]+$/),
  accessKeySecret: requiredText(128),
  signName: requiredText(40),
  templateCode: requiredText(40),
  dailyBudget: z.coerce.number().int().min(1).max(1_000_000).default(DEFAULT_DAILY_SMS_BUDGET),
});

interface Schemas {
  'aliyun-sms': typeof aliyunSmsSchema;
}

export type Provider = keyof Schemas;
export type SettingsOf<Name extends Provider> = z.output<Schemas[Name]>;
export type SettingsInput<Name extends Provider> = z.input<Schemas[Name]>;

/** Each outside service that a school sets up, with the name that refusals give it. */
export const PROVIDERS: {
  [Name in Provider]: { title: string; schema: z.ZodType<SettingsOf<Name>> };
} = {
  'aliyun-sms': { title: '阿里云短信', schema: aliyunSmsSchema },
};
