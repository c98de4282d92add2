import { App, Modal } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import { useBlocker } from 'react-router';

const WARNING = {
  title: '放弃还没保存的修改？',
  okText: '放弃修改',
  cancelText: '继续编辑',
  okButtonProps: { danger: true },
};

/** Outside React’s state: code that saves and then navigates must not be stopped by a stale render. */
const unsaved = new Set<object>();

/** Warns before leaving the page or closing the tab while `isUnsaved`. Returns a way to stop at once. */
export function useUnsavedChanges(isUnsaved: boolean): () => void {
  const [owner] = useState({});
  useEffect(() => {
    if (isUnsaved) unsaved.add(owner);
    return () => void unsaved.delete(owner);
  }, [isUnsaved, owner]);
  return () => void unsaved.delete(owner);
}

/** Asks before an action inside the page, such as closing a drawer, that would lose edits. */
export function useConfirmDiscard(): (isUnsaved: boolean, discard: () => void) => void {
  const { modal } = App.useApp();
  return (isUnsaved, discard) => {
    if (isUnsaved) modal.confirm({ ...WARNING, onOk: () => discard() });
    else discard();
  };
}

/** Rendered once, since the router allows one blocker however many forms a page has. */
export function UnsavedChangesGuard(): ReactElement {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsaved.size > 0 && currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (unsaved.size > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);

  return (
    <Modal
      {...WARNING}
      width={416}
      open={blocker.state === 'blocked'}
      onOk={() => blocker.proceed?.()}
      onCancel={() => blocker.reset?.()}
    >
      离开后，这些修改不会保留。
    </Modal>
  );
}
