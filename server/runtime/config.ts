import path from 'node:path';
import { z } from 'zod';
import { OperatorError } from './errors';

const LOOPBACK_HOST = /^(localhost|::1|127(\.\d+){3})$/;

const commaList = z.string().transform((list) => list.split(',').map((item) => item.trim()));

const count = (least: number) =>
  z.coerce.number('must be a number').int().min(least).max(1_000_000);

const environmentSchema = z.object({
  PORT: z.coerce.number('must be a port number').int().min(0).max(65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATABASE_POOL_SIZE: z.coerce.number('must be a number').int().min(2).max(500).optional(),
  GUEST_CACHE_MS: z.coerce.number('must be a number').min(0).max(60_000).default(800),
  DEMO: z.enum(['on', 'off'], 'must be on or off').optional(),
  SECRET_KEY: z.string().min(32, 'must have at least 32 characters').optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an http(s) address' }).optional(),
  TRUST_PROXY: commaList.default([]),
  SCRIPT_ORIGINS: commaList
    .pipe(z.array(z.string().regex(/^https?:\/\/[\w*.:-]+$/, 'must list origins')))
    .default([]),
  METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_EVERY_HOURS: count(0).default(24),
  BACKUPS_KEPT: count(1).default(7),
  LOW_DISK_MB: count(0).default(2048),
  // Long enough to compare a month with the same month a year before.
  BROWSE_RECORD_DAYS: count(1).default(400),
  AUDIT_LOG_DAYS: count(183).default(1096),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
});

export type Environment = Record<string, string | undefined>;

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  databasePoolSize?: number;
  guestCacheMs: number;
  /** `local` serves the demo school only to requests that came through no proxy. */
  demo: 'on' | 'off' | 'local';
  secretKey?: string;
  /** Where people reach a school that has no domain of its own. */
  publicUrl?: string;
  trustedProxies: string[];
  /** Further origins whose scripts H5 may run. */
  scriptOrigins: string[];
  metricsToken?: string;
  backupDir: string;
  /** Zero is never. */
  backupEveryHours: number;
  backupsKept: number;
  lowDiskMegabytes: number;
  keptDays: { browseRecords: number; auditLog: number };
  logLevel: string;
  /** For the settings that belong to one provider, which reads them with `readSettings`. */
  environment: Environment;
}

/** Reads environment variables by a schema. An empty variable counts as unset. */
export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  environment: Environment,
): z.output<Schema> {
  const given = Object.entries(environment).filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new OperatorError(`Invalid setting ${causes.join('; ')}`);
}

export function readConfig(environment: Environment): Config {
  const settings = readSettings(environmentSchema, environment);
  const isLocal = LOOPBACK_HOST.test(settings.HOST) && settings.TRUST_PROXY.length === 0;
  return {
    port: settings.PORT,
    host: settings.HOST,
    dataDir: path.resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    databasePoolSize: settings.DATABASE_POOL_SIZE,
    guestCacheMs: settings.GUEST_CACHE_MS,
    demo: settings.DEMO ?? (isLocal ? 'local' : 'off'),
    secretKey: settings.SECRET_KEY,
    publicUrl: settings.PUBLIC_URL?.replace(/\/+$/, ''),
    trustedProxies: settings.TRUST_PROXY,
    scriptOrigins: settings.SCRIPT_ORIGINS,
    metricsToken: settings.METRICS_TOKEN,
    backupDir: path.resolve(settings.BACKUP_DIR ?? path.join(settings.DATA_DIR, 'backups')),
    backupEveryHours: settings.BACKUP_EVERY_HOURS,
    backupsKept: settings.BACKUPS_KEPT,
    lowDiskMegabytes: settings.LOW_DISK_MB,
    keptDays: { browseRecords: settings.BROWSE_RECORD_DAYS, auditLog: settings.AUDIT_LOG_DAYS },
    logLevel: settings.LOG_LEVEL,
    environment,
  };
}
