/** For what a call that `produces` a file has answered. */
export function saveFile(file: unknown, name: string): void {
  if (!(file instanceof Blob)) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
