import { ROSTER_LIMITS } from '@contract/rosters';
import { forbidden } from '@server/runtime/errors';
import { describeChanges } from '@server/runtime/http/audit';
import { routeInSteps, type StaffMember } from '@server/runtime/http/route';
import { receiveSpreadsheet } from '@server/runtime/spreadsheets';
import { importEntries } from './import-entries';
import { previewRoster } from './preview';

const mayGrant = (caller: StaffMember): boolean => caller.permissions.has('entitlements.manage');

function assertMayGrant(caller: StaffMember): void {
  if (!mayGrant(caller)) throw forbidden('你没有开通课程的权限，请联系校长');
}

export const staffRoutes = [
  routeInSteps('POST /api/admin/rosters/preview', async ({ caller, query, request }) => {
    if (query.productId) assertMayGrant(caller);
    const sheets = await receiveSpreadsheet(request.raw, ROSTER_LIMITS);
    return previewRoster(sheets, query, mayGrant(caller));
  }),

  routeInSteps('POST /api/admin/rosters/import', async ({ caller, body, audit }) => {
    const { entries, fileName } = body;
    if (entries.some(({ grants }) => grants.length > 0)) assertMayGrant(caller);
    const { tally, productTitles } = await importEntries(entries, caller.userId);
    const tags = [...new Set(entries.flatMap((entry) => entry.tags))];
    const summary = { ...tally, rows: entries.length, productTitles, tags };
    const changes = describeChanges<Partial<typeof summary>>(
      { productTitles: [], tags: [] },
      summary,
      {
        rows: '行数',
        created: '新增学员',
        granted: '开通人次',
        productTitles: '课程',
        tags: '标签',
      },
    );
    audit({ target: fileName, changes });
    return tally;
  }),
];
