import type { KeepInAddress } from '../types';

export const keepInAddress: KeepInAddress = (name, value) => {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(history.state, '', address.href);
};
