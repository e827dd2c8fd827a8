import { type DragEvent, type ReactNode, useState } from 'react';

interface FileDropProps {
  label: string;
  hint: string;
  /** As the attribute of a file input. */
  accept: string;
  onFile: (file: File) => void;
}

/** Takes one file, dropped or chosen. */
export function FileDrop({ label, hint, accept, onFile }: FileDropProps): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const take = (files: FileList | null): void => {
    if (files?.[0]) onFile(files[0]);
  };
  const hover = (event: DragEvent, over: boolean): void => {
    event.preventDefault();
    setIsOver(over);
  };
  return (
    <label
      className={isOver ? 'file-drop over' : 'file-drop'}
      onDragOver={(event) => hover(event, true)}
      onDragLeave={(event) => hover(event, false)}
      onDrop={(event) => {
        hover(event, false);
        take(event.dataTransfer.files);
      }}
    >
      <strong>{label}</strong>
      <small>{hint}</small>
      <input
        className="visually-hidden"
        type="file"
        accept={accept}
        onChange={({ target }) => {
          take(target.files);
          // So that choosing the same file again, once it is mended, counts as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
