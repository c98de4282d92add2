import { presenter } from './presenter';
import type { AlertOptions, ConfirmOptions } from './types';

const TOAST_MS = 2000;
const LOADING_DELAY_MS = 800;

let shownLoadingHints = 0;

export function toast(text: string, durationMs: number = TOAST_MS): void {
  presenter.showToast(text, durationMs);
}

export function confirm({
  title = '提示',
  confirmText = '确定',
  cancelText = '取消',
  ...rest
}: ConfirmOptions): Promise<boolean> {
  return presenter.ask({ title, confirmText, cancelText, ...rest });
}

export async function alert({
  title = '提示',
  confirmText = '确定',
  content,
}: AlertOptions): Promise<void> {
  await presenter.ask({ title, confirmText, content });
}

/**
 * Shows a hint if the work outlasts the delay. Call the returned function when it ends; the hint
 * stays until all overlapping work has.
 */
export function showLoading(
  text: string = '请求中...',
  delayMs: number = LOADING_DELAY_MS,
): () => void {
  let shown = false;
  const timer = setTimeout(() => {
    shown = true;
    shownLoadingHints += 1;
    presenter.showLoading(text);
  }, delayMs);

  return () => {
    clearTimeout(timer);
    if (!shown) return;
    shown = false;
    shownLoadingHints -= 1;
    if (shownLoadingHints === 0) presenter.hideLoading();
  };
}
