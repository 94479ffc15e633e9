/** What the views share. */
export interface ViewProps {
  /** The file of the model trained last. */
  trained: File | undefined;
  onTrained: (model: File) => void;
}
