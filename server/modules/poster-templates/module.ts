import { DEMO_PHONES } from '@contract/demo';
import { findFirstOffering } from '@server/modules/offerings';
import type { Module } from '@server/runtime/module';
import { routes, templateEditing } from './routes';

const LAYOUT = { coverTop: 48, wordsTop: 470, qrLeft: 215, qrTop: 800, qrSize: 320 };

const STARTING_LOOKS = [
  { title: '素白', paperColour: '#f5f7fa', inkColour: '#1a1a1a' },
  { title: '深蓝', paperColour: '#0b3fb0', inkColour: '#ffffff' },
];

export const posterTemplatesModule: Module = {
  routes,
  async setUpSchool() {
    const common = { ...LAYOUT, isOn: true, version: 1, backgroundId: null };
    for (const look of STARTING_LOOKS) {
      await templateEditing.add({ ...common, ...look, text: '一起来学吧，长按或扫码就能看' });
    }
  },
  tour: async () => [
    {
      route: '/pages-activity/share-poster-edit/share-poster-edit',
      query: `type=product&id=${(await findFirstOffering('series')).id}`,
      account: DEMO_PHONES.promoter,
      expect: '保存图片',
    },
  ],
  consoleTour: () => Promise.resolve([{ path: '/poster-templates', expect: '深蓝' }]),
};
