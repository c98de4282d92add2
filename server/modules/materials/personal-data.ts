import { lookUp, personRows, type PersonalData } from '@server/runtime/personal-data';
import { keptMaterials, materials, materialUnlocks } from './tables';

export const personalData: PersonalData = {
  rows: [
    personRows(keptMaterials, 'userId', {
      label: '我的资料',
      export: {
        资料: lookUp(keptMaterials.materialId, materials, materials.title),
        添加时间: keptMaterials.keptAt,
      },
      onClose: 'delete',
      onMerge: 'move',
      onClash: { says: '只留一份' },
    }),
    personRows(materialUnlocks, 'userId', {
      export: false,
      onClose: 'delete',
      onMerge: 'move',
      onClash: { says: '只留一份' },
    }),
  ],
};
