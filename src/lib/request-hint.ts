import { hideLoading, showLoading } from '@app/platform/feedback';
import { REQUEST_HINT_DELAY_MS } from './constants';
import { messages } from './messages';

let slowCount = 0;

/** Shows 请求中... while `work` is slow. Overlapping requests share the one hint. */
export async function withRequestHint<Result>(work: Promise<Result>): Promise<Result> {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    if (++slowCount === 1) showLoading(messages.requesting);
  }, REQUEST_HINT_DELAY_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isSlow && --slowCount === 0) hideLoading();
  }
}
