import { createContext, useContext } from 'react';
import type { Permission } from '@contract/permissions';
import type { StaffSession } from '@contract/staff';

export const SessionContext = createContext<StaffSession | null>(null);

/** Who is logged in, and to which school. */
export function useSession(): StaffSession {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession works only inside the logged-in frame');
  return session;
}

export function useCan(permission: Permission): boolean {
  return useSession().permissions.includes(permission);
}

/** An address of the learner's app on this server, such as `/pages/index/index`. */
export function useAppUrl(): (route: string, query?: Record<string, string>) => string {
  const { school } = useSession();
  return (route, query) =>
    `/wxw${route}?${new URLSearchParams({ ...query, school: school.slug }).toString()}`;
}

/** A link to hand to learners: at the school's public address, else at this browser's. */
export function usePublicLink(): (route: string, query?: Record<string, string>) => string {
  const { appAddress, school } = useSession();
  return (route, query = {}) => {
    const link = new URL(appAddress ?? `/wxw/?school=${school.slug}`, location.origin);
    link.pathname += route.slice(1);
    for (const [name, value] of Object.entries(query)) link.searchParams.set(name, value);
    return link.href;
  };
}

export function useImageUrl(): (fileId: string, width: number) => string {
  const { school } = useSession();
  return (fileId, width) => `/api/Res/imageFile/${fileId}?tenantId=${school.id}&width=${width}`;
}
