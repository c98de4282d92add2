import { z } from 'zod';
import { requiredText } from './common';

/** Where a tile, banner or menu entry leads: the specification's jump data. */
export const jumpSchema = z.object({
  objectType: z
    .number()
    .int()
    .describe('The specification’s object type, or 100 for a page of the app.'),
  objectId: requiredText(2000).describe('A record’s id; a URL for type 8; a route for type 100.'),
});
export type Jump = z.infer<typeof jumpSchema>;
