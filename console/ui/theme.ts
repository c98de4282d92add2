import type { ThemeConfig } from 'antd';

export const ACTION_BLUE = '#1268E3';

/** For charts, in order of use. Each reaches 3:1 on white. */
export const CHART_COLOURS = ['#2380FF', '#00875A', '#C96A00', '#7A52CC', '#AD352F'] as const;

const SECONDARY_TEXT = '#666666';

export const theme: ThemeConfig = {
  token: {
    colorPrimary: ACTION_BLUE,
    colorLink: ACTION_BLUE,
    colorBgLayout: '#F5F6F8',
    // antd's own colours miss WCAG AA.
    colorError: '#D9232E',
    colorTextDescription: SECONDARY_TEXT,
    colorTextTertiary: SECONDARY_TEXT,
    colorTextPlaceholder: '#6E6E6E',
  },
  components: {
    Menu: { itemHeight: 34, itemMarginBlock: 2 },
    Table: { colorTextDisabled: SECONDARY_TEXT },
    Tag: {
      colorInfo: '#0958D9',
      colorSuccess: '#006C45',
      colorWarning: '#954500',
      colorError: '#AD352F',
    },
    Layout: { headerBg: '#FFFFFF', headerHeight: 56, headerPadding: '0 24px' },
  },
};
