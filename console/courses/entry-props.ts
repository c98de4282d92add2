/** What a dialog about one chapter or lesson is given. */
export interface EntryDialogProps {
  /** The course and the entry, as the outline's calls take them. */
  params: { id: string; entryId: string };
  title: string;
  onClose(): void;
}
