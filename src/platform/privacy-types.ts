import type { ComponentType } from 'react';

export interface Privacy {
  /** Calls back when a platform API is waiting for the learner's consent. */
  onConsentNeeded(listener: () => void): void;
  openGuide(): void;
  refuse(): void;
  /** Consent counts only when it is given on the platform's own kind of button. */
  AgreeButton: ComponentType<{ className?: string; onAgreed(): void; children: string }>;
}
