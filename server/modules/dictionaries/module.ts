import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { readOptions } from './options';

export const dictionariesModule: Module = {
  routes: [
    route('GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode', ({ query }) =>
      readOptions(query.code),
    ),
  ],
};
