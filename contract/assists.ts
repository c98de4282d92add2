import { z } from 'zod';
import { byId } from './campaigns';
import { id } from './common';
import { defineCalls } from './define';
import { authorSchema } from './shared-text';

const assistSchema = z.object({
  id,
  materialId: id,
  title: z.string(),
  ownerName: z.string(),
  isMine: z.boolean(),
  hasHelped: z.boolean(),
  lacking: z.int().describe('How many more friends it takes. Zero once unlocked.'),
  helpers: z.array(authorSchema),
});
export type Assist = z.infer<typeof assistSchema>;

export const assistsCalls = defineCalls({
  'POST /api/consumer-uc/Assist/Start': {
    summary: 'Ask friends to unlock a material for me. A repeat gives the same request',
    access: 'learner',
    body: z.object({ materialId: id }),
    response: byId,
  },
  'GET /api/consumer-uc/Assist/Get': {
    summary: 'A request for help, mine or a friend’s',
    access: 'learner',
    query: byId,
    response: assistSchema,
  },
  'POST /api/consumer-uc/Assist/Help': {
    summary: 'Help a friend. Each phone number counts once',
    access: 'learner',
    body: byId,
  },
});
