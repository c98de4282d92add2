import { z } from 'zod';
import { id, requiredText } from './common';
import { defineCalls } from './define';

export const applicationSourceSchema = z.object({
  sourceType: z.number().int(),
  key: z.string().describe('How the app recognises the source that it is running in.'),
  name: z.string(),
});
export type ApplicationSource = z.infer<typeof applicationSourceSchema>;

export const visitsCalls = defineCalls({
  'GET /api/consumer-uc/User/GetApplicationSourceList': {
    summary: 'The ways into the app that visits are counted by',
    access: 'guest',
    sharedByGuests: true,
    response: z.array(applicationSourceSchema),
  },
  'POST /api/consumer-uc/BrowseRecord/InsertOsUserBrowseRecord': {
    summary: 'Record that a learner or a guest opened a page',
    access: 'guest',
    aliases: ['POST /api/consumer-uc/BrowseRecord/AddBrowseRecord'],
    body: z.object({
      userId: id.optional().describe('When given, it must be the caller’s.'),
      guestSecret: id.optional().describe('After a login: counts this guest’s last day as mine.'),
      browsePageUrl: requiredText(2000).describe('{host}/wxw{page}, with the page’s query.'),
      platform: z.literal(2).default(2),
      isFirstEntry: z.boolean().default(false).describe('True for the first page of a launch.'),
      objectId: id.optional().describe('The record that the page shows.'),
      sourceType: z.number().int().optional().describe('From GetApplicationSourceList.'),
      equipment: z.literal([0, 1, 2, 99]).default(99).describe('1 Android, 2 iOS, 0 other.'),
    }),
  },
});
