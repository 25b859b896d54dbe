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

/** It also takes a file of its `kind` that is dropped elsewhere, if it is the last such zone to start above it. */
export function DropZone({ onFiles, kind, children }: Props & { kind: "cards" | "text" }) {
  const zone = useRef<HTMLDivElement>(null);
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const takeStrays = ({ target, dataTransfer, clientY }: DragEvent) => {
      if (target instanceof Element && target.closest(".drop-zone")) return;
      const zones = [...document.querySelectorAll(`.drop-zone[data-kind=${kind}]`)];
      if ((zones.findLast((one) => one.getBoundingClientRect().top <= clientY) ?? zones[0]) !== zone.current)
        return;
      const files = [...(dataTransfer?.files ?? [])].filter(
        ({ name }) => isCardFile(name) === (kind === "cards"),
      );
      if (files.length > 0) onFiles(files);
    };
    addEventListener("drop", takeStrays);
    return () => removeEventListener("drop", takeStrays);
  }, [kind, onFiles]);
  return (
    <div
      ref={zone}
      data-kind={kind}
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
