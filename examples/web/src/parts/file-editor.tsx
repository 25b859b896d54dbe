import type { FunctionComponent } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { send } from "../engine/pool.ts";
import type { Program, Reply } from "../engine/protocol.ts";
import { Editor, type EditorProps } from "./editor.tsx";
import { FaultMessage, UnreadFileContext, useFault } from "./fault.tsx";
import { Select } from "./fields.tsx";
import { DropZone, FileButton } from "./file-picker.tsx";

/** The text goes into the link, and a browser's address has a limit too. */
const largestFile = 2 << 20;
/** A browser takes seconds to lay out a box with much more in it. */
const longestShown = 100_000;

const encodings = [
  ["", "Choose…"],
  ["windows-1252", "Western (cp1252)"],
  ["euc-kr", "Korean (cp949)"],
  ["shift_jis", "Japanese (cp932)"],
  ["gb18030", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["utf-16le", "UTF-16"],
] as const;

interface Loaded {
  file: File;
  encoding: string;
  /** The field's text once it was loaded. What is said about the file holds until that changes. */
  text: string;
  needsEncoding: boolean;
  problem?: string;
}

/** With no encoding named, the command layer reads it as the programs would. */
async function decode(
  program: Program,
  file: File,
  encoding: string,
): Promise<Reply<{ text: string | null }>> {
  if (encoding === "") return send({ kind: "decode", program }, { blobs: new Map([[file.name, file]]) });
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer());
    return { result: { text: text.replace(/\r\n?/g, "\n") } };
  } catch {
    return { failure: { message: "it is not in that encoding" } };
  }
}

/** An editor that also takes a file. */
export function FileEditor({
  program,
  Box = Editor,
  ...props
}: EditorProps & { program: Program; Box?: FunctionComponent<EditorProps> }) {
  const [last, setLast] = useState<Loaded>();
  const loaded = last?.text === props.value ? last : undefined;
  const fault = useFault(props.name);
  const reportUnread = useContext(UnreadFileContext);
  const problem = loaded?.problem;
  useEffect(() => {
    if (problem === undefined) return;
    reportUnread({ message: problem, field: props.name });
    return () => reportUnread(undefined);
  }, [problem, props.name, reportUnread]);

  const load = async (file: File, encoding = "") => {
    const refuse = (why: string, needsEncoding = encoding !== "") =>
      setLast({ file, encoding, text: props.value, needsEncoding, problem: `${file.name}: ${why}` });
    if (file.size > largestFile) return refuse("it is too large for the page; use the command line");
    const reply = await decode(program, file, encoding);
    if (reply.failure) return refuse(reply.failure.message);
    const { text } = reply.result;
    if (text === null) return refuse("it is not UTF-8, so pick its encoding", true);
    setLast({ file, encoding, text, needsEncoding: encoding !== "" });
    props.onChange(text);
  };
  const take = ([file]: File[]) => file && void load(file);

  return (
    <DropZone onFiles={take} kind="text">
      {props.value.length <= longestShown ? (
        <Box {...props} />
      ) : (
        <div class="field">
          <p>
            {props.label}: {props.value.trimEnd().split("\n").length.toLocaleString("en")} lines, too many to
            show.
          </p>
          {fault && <FaultMessage fault={fault} />}
        </div>
      )}
      <div class="actions">
        <FileButton label={`Open a file: ${props.label}`} onFiles={take}>
          Open a file
        </FileButton>
        <button type="button" aria-label={`Clear: ${props.label}`} onClick={() => props.onChange("")}>
          Clear
        </button>
        {problem && (
          <button type="button" onClick={() => setLast(undefined)}>
            Go on without that file
          </button>
        )}
      </div>
      <div role="status">
        {loaded?.needsEncoding && (
          <div class="notice">
            <Select
              name="encoding"
              label={`Which encoding is ${loaded.file.name} in?`}
              choices={encodings}
              value={loaded.encoding}
              onChange={(encoding) => void load(loaded.file, encoding)}
            />
          </div>
        )}
      </div>
    </DropZone>
  );
}
