import overlayStyles from '../elements/overlay.module.scss';
import { holdModal } from '../elements/web/modal';
import styles from './presenter.module.scss';
import type { Presenter, Question } from './types';

// Plain DOM, so that it works before React has mounted and outlives a change of page.

function create(
  tag: 'div' | 'button',
  className: string | undefined,
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElement(tag);
  element.className = className ?? '';
  element.append(...children);
  return element;
}

function showHint(role: 'alert' | 'status', text: string): HTMLElement {
  const hint = create('div', styles.hint, text);
  hint.setAttribute('role', role);
  document.body.append(hint);
  return hint;
}

function ask({ title, content, confirmText, cancelText, danger }: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const actions = create('div', styles.actions);
    const panel = create(
      'div',
      styles.panel,
      create('div', styles.title, title),
      create('div', styles.content, content),
      actions,
    );
    panel.tabIndex = -1;
    panel.setAttribute('role', 'alertdialog');
    panel.setAttribute('aria-modal', 'true');
    panel.setAttribute('aria-label', `${title}：${content}`);

    const overlay = create('div', overlayStyles.overlay, create('div', overlayStyles.mask), panel);
    document.body.append(overlay);
    const release = holdModal(panel, document.activeElement, () => answer(false));

    function answer(confirmed: boolean): void {
      overlay.remove();
      release();
      resolve(confirmed);
    }

    function addButton(text: string, className: string | undefined, confirms: boolean): void {
      const button = create('button', className, text);
      button.addEventListener('click', () => answer(confirms));
      actions.append(button);
    }

    if (cancelText) addButton(cancelText, styles.cancel, false);
    addButton(confirmText, danger ? styles.danger : styles.confirm, true);
  });
}

let shownToast: HTMLElement | undefined;
let shownLoading: HTMLElement | undefined;

export const presenter: Presenter = {
  ask,

  showToast(text, durationMs) {
    shownLoading?.remove();
    shownToast?.remove();
    const hint = showHint('alert', text);
    shownToast = hint;
    setTimeout(() => hint.remove(), durationMs);
  },

  showLoading(text) {
    shownToast?.remove();
    shownLoading?.remove();
    shownLoading = showHint('status', text);
  },

  hideLoading() {
    shownLoading?.remove();
  },
};
