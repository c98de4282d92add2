import type { AriaAttributes, ComponentType } from 'react';
import type { Permission } from '@contract/permissions';

/** The menu's groups, in order. */
export const MENU_GROUPS = [
  '概览',
  '教学',
  '题库与考试',
  '考生服务',
  '学员',
  '社区与客服',
  '就业',
  '交易',
  '营销',
  '招生',
  '财务',
  '店铺',
  '学校',
] as const;

export interface ConsolePage {
  /** Under /console, such as `/courses/:id`. */
  path: string;
  title: string;
  /** Without one, every staff member may open the page. The server checks each call anyway. */
  permission?: Permission;
  /** Keeps the page out of a real school's menu. */
  isDemoOnly?: boolean;
  /** Lists the page in the menu. A page beneath its path keeps that entry selected. */
  menu?: { group: (typeof MENU_GROUPS)[number]; icon: ComponentType<AriaAttributes> };
  /** A dynamic import, so that each page is fetched only when opened. */
  load(): Promise<ComponentType>;
}
