export interface Verdict {
  /** A warning is a risk; something that has failed is broken now. */
  level: 'ok' | 'warning' | 'failed';
  message: string;
}

export const ok = (message: string): Verdict => ({ level: 'ok', message });
export const warning = (message: string): Verdict => ({ level: 'warning', message });
export const failed = (message: string): Verdict => ({ level: 'failed', message });

export interface Examination {
  /** Whether outside services may be called. */
  isOnline: boolean;
}

export type Check = (examination: Examination) => Promise<Verdict[]>;
