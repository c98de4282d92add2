import Taro from '@tarojs/taro';
import { networkError } from './api-error';
import { jittered } from './random';
import { stored } from './stored-state';
import { absoluteUrl } from './urls';

const PROBE_INTERVAL_MS = 3000;
const PROBE_TIMEOUT_MS = 5000;

let runningProbe: Promise<boolean> | undefined;
let probeTimer: ReturnType<typeof setTimeout> | undefined;

/** Stops requests. A restarted server fires no network event, so it is probed until it answers. */
export function markDisconnected(): void {
  stored.isConnected.set(false);
  clearTimeout(probeTimer);
  probeTimer = setTimeout(() => void probeConnection(), jittered(PROBE_INTERVAL_MS));
}

/** Asks whether the server answers, and turns requests back on if it does. */
export function probeConnection(): Promise<boolean> {
  runningProbe ??= serverAnswers().then((answers) => {
    runningProbe = undefined;
    if (answers) {
      clearTimeout(probeTimer);
      stored.isConnected.set(true);
    } else {
      markDisconnected();
    }
    return answers;
  });
  return runningProbe;
}

/** While requests are stopped, an attempt probes first, so any 重试 button can end the stop. */
export async function ensureConnected(): Promise<void> {
  if (!stored.isConnected.get() && !(await probeConnection())) throw networkError();
}

async function serverAnswers(): Promise<boolean> {
  try {
    const response = await Taro.request({
      url: absoluteUrl('/healthz'),
      timeout: PROBE_TIMEOUT_MS,
    });
    return response.statusCode === 200;
  } catch {
    return false;
  }
}
