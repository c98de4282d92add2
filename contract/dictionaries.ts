import { z } from 'zod';
import { defineCalls } from './define';

export const dictionaryCodeSchema = z.enum(['ClassType']);
export type DictionaryCode = z.infer<typeof dictionaryCodeSchema>;

export const fieldOptionSchema = z.object({
  value: z.string().describe('What records store. It stays when the label is reworded.'),
  label: z.string(),
});
export type FieldOption = z.infer<typeof fieldOptionSchema>;

export const dictionariesCalls = defineCalls({
  'GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode': {
    summary: 'The school’s options for one field, in order',
    access: 'guest',
    query: z.object({ code: dictionaryCodeSchema }),
    response: z.array(fieldOptionSchema),
  },
});
