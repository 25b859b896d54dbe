import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({
  onFiles,
  children,
  takes = "one",
  label,
}: Props & { takes?: "one" | "many" | "folder"; label?: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" aria-label={label} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes !== "one"}
        {...{ webkitdirectory: takes === "folder" }}
        onChange={({ currentTarget: picker }) => {
          onFiles([...(picker.files ?? [])]);
          picker.value = ""; // so that the same file can be picked again
        }}
      />
    </>
  );
}

/** Card data, by its name. Any other file is a list, a log or a program. */
export const isCardFile = (name: string) => /\.jsonl?(\.gz)?$/i.test(name);

/** It also takes those files dropped elsewhere on the page that are `isOwn`. */
export function DropZone({ onFiles, isOwn, children }: Props & { isOwn?: (file: File) => boolean }) {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const takeStrays = ({ target, dataTransfer }: DragEvent) => {
      if (!isOwn || (target instanceof Element && target.closest(".drop-zone"))) return;
      const files = [...(dataTransfer?.files ?? [])].filter(isOwn);
      if (files.length > 0) onFiles(files);
    };
    addEventListener("drop", takeStrays);
    return () => removeEventListener("drop", takeStrays);
  }, [isOwn, onFiles]);
  return (
    <div
      class={isOver ? "drop-zone over" : "drop-zone"}
      onDragOver={(event) => setIsOver(event.dataTransfer?.types.includes("Files") ?? false)}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        setIsOver(false);
        if (event.dataTransfer?.files.length) onFiles([...event.dataTransfer.files]);
      }}
    >
      {children}
    </div>
  );
}
