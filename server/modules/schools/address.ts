import { currentRuntime, currentSchool, db } from '@server/runtime/context';
import { schoolDomains } from '@server/runtime/tables';

const APP_PATH = '/wxw/';

/**
 * The link that opens the school's app: at the domain bound first, else under PUBLIC_URL. Null when
 * the installation names neither, because a request's Host header is no source for a link.
 */
export async function schoolAddress(): Promise<string | null> {
  const { publicUrl } = currentRuntime().config;
  const [domain] = await db()
    .select({ host: schoolDomains.host })
    .from(schoolDomains)
    .orderBy(schoolDomains.createdAt, schoolDomains.host)
    .limit(1);
  if (!domain) return publicUrl ? `${publicUrl}${APP_PATH}?school=${currentSchool().slug}` : null;

  // A bound domain is only a host name, so it shares the installation's scheme and port.
  const address = new URL(APP_PATH, publicUrl ?? `https://${domain.host}`);
  address.hostname = domain.host;
  return address.href;
}
