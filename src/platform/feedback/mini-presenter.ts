import Taro from '@tarojs/taro';
import type { Presenter } from './types';

const ACTION_COLOR = '#1268e3';
const DANGER_COLOR = '#ad352f';

// A native toast and loading hint are one widget: a toast replaces the hint, and hiding the hint
// afterwards would cut the toast short.
let loadingIsShown = false;

export const presenter: Presenter = {
  showToast(text, durationMs) {
    loadingIsShown = false;
    void Taro.showToast({ title: text, icon: 'none', duration: durationMs });
  },

  async ask({ cancelText, danger, ...texts }) {
    const answer = await Taro.showModal({
      ...texts,
      ...(cancelText ? { cancelText } : { showCancel: false }),
      confirmColor: danger ? DANGER_COLOR : ACTION_COLOR,
    });
    return answer.confirm;
  },

  showLoading(text) {
    loadingIsShown = true;
    void Taro.showLoading({ title: text });
  },

  hideLoading() {
    if (loadingIsShown) Taro.hideLoading();
    loadingIsShown = false;
  },
};
