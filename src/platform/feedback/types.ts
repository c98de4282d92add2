export interface AlertOptions {
  title?: string;
  content: string;
  /** At most four characters, which is all that a mini-program's modal takes. */
  confirmText?: string;
}

export interface ConfirmOptions extends AlertOptions {
  cancelText?: string;
  /** Confirming destroys something. */
  danger?: boolean;
}

export interface Question {
  title: string;
  content: string;
  confirmText: string;
  /** Without it, the only way out is to confirm. */
  cancelText?: string;
  danger?: boolean;
}

/** What each platform has to draw. */
export interface Presenter {
  showToast: (text: string, durationMs: number) => void;
  ask: (question: Question) => Promise<boolean>;
  showLoading: (text: string) => void;
  hideLoading: () => void;
}
