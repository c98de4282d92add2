import { App, Modal } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import { useBlocker } from 'react-router';

const WARNING = {
  title: '放弃还没保存的修改？',
  okText: '放弃修改',
  cancelText: '继续编辑',
  okButtonProps: { danger: true },
};

const UPLOAD_WARNING = {
  ...WARNING,
  title: '文件还在上传，确定离开？',
  okText: '离开',
  cancelText: '继续上传',
};

const uploading = new Set<object>();

export const isUploading = (): boolean => uploading.size > 0;

/** While `isRunning`, leaving asks first, and forms wait to be saved. */
export function useUploadWarning(isRunning: boolean): void {
  useEffect(() => {
    const owner = {};
    if (isRunning) uploading.add(owner);
    return () => void uploading.delete(owner);
  }, [isRunning]);
}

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
    if (isUploading()) modal.confirm({ ...UPLOAD_WARNING, onOk: () => discard() });
    else if (isUnsaved) modal.confirm({ ...WARNING, onOk: () => discard() });
    else discard();
  };
}

/** Rendered once, since the router allows one blocker however many forms a page has. */
export function UnsavedChangesGuard(): ReactElement {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      (unsaved.size > 0 || isUploading()) && currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (unsaved.size > 0 || isUploading()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);

  return (
    <Modal
      {...(isUploading() ? UPLOAD_WARNING : WARNING)}
      width={416}
      open={blocker.state === 'blocked'}
      onOk={() => blocker.proceed?.()}
      onCancel={() => blocker.reset?.()}
    >
      {isUploading()
        ? '离开后上传会暂停，没保存的修改不会保留。再次选择同一个文件，可以接着上传。'
        : '离开后，这些修改不会保留。'}
    </Modal>
  );
}
