let openInput: HTMLInputElement | undefined;

/** Older browsers do not report a cancelled choice, so the promise may never settle. */
export function pickFiles(accept: string, count: number): Promise<File[]> {
  openInput?.remove();
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', accept, multiple: count > 1, hidden: true });
  // Safari drops the events of an input that is outside the document.
  openInput = document.body.appendChild(input);
  return new Promise((resolve) => {
    function finish(): void {
      input.remove();
      resolve(Array.from(input.files ?? []).slice(0, count));
    }
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

export function readBytes(blob: Blob): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as ArrayBuffer);
    reader.onerror = () => reject(new Error('Could not read the chosen file'));
    reader.readAsArrayBuffer(blob);
  });
}
