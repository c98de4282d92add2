import type { Editor } from '@tiptap/react';
import { App } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { uploadFile } from '../files/upload-file';
import { useImageUrl } from '../lib/session';
import { useUploadWarning } from '../ui/unsaved-changes';

const PICTURE_WIDTH = 1080;

/** Points every copy of a picture at its new address, or removes them if it has none. */
function replacePicture(editor: Editor, from: string, to: string | undefined): void {
  const change = editor.state.tr.setMeta('addToHistory', false);
  editor.state.doc.descendants((node, position) => {
    if (node.attrs.src !== from) return;
    const at = change.mapping.map(position);
    if (to) change.setNodeAttribute(at, 'src', to);
    else change.delete(at, at + node.nodeSize);
  });
  editor.view.dispatch(change);
}

interface Pictures {
  uploadingCount: number;
  /** Starts the upload, and returns an address that shows the picture in its place meanwhile. */
  adopt(editor: Editor, picture: File): string;
}

export function usePictures(): Pictures {
  const { message } = App.useApp();
  const imageUrl = useImageUrl();
  const [uploadingCount, setUploadingCount] = useState(0);
  const running = useRef(new Set<AbortController>()).current;
  useEffect(() => () => running.forEach((upload) => upload.abort()), [running]);
  useUploadWarning(uploadingCount > 0);

  async function upload(editor: Editor, picture: File, preview: string): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    setUploadingCount(running.add(controller).size);
    let address: string | undefined;
    try {
      const { id } = await uploadFile(picture, { visibility: 'public', signal });
      address = imageUrl(id, PICTURE_WIDTH);
    } catch (error) {
      if (!signal.aborted) void message.error(`图片没有插入：${(error as Error).message}`);
    }
    if (!editor.isDestroyed) replacePicture(editor, preview, address);
    URL.revokeObjectURL(preview);
    running.delete(controller);
    setUploadingCount(running.size);
  }

  return {
    uploadingCount,
    adopt(editor, picture) {
      const preview = URL.createObjectURL(picture);
      void upload(editor, picture, preview);
      return preview;
    },
  };
}
