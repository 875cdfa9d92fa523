import { useEffect, useRef, useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import { reviewModel, takeFiles, takeText } from "../state/table.ts";

export function ChooseFile({ kind, label }: { kind: string; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={kind} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          if (currentTarget.files) takeFiles(currentTarget.files);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function BringTable() {
  const [text, setText] = useState("");
  const [largest, setLargest] = useState("");
  useEffect(() => {
    quick({ type: "LargestFile" }).then(setLargest, console.warn);
    import("../charts/paint.ts").catch(console.warn);
  }, []);
  return (
    <div class="body">
      <div class="drop">
        <h3>Drop a file anywhere</h3>
        <p class="muted">
          Flow, peaks, stage, rain, weather, groundwater or samples, as your agency or logger wrote them.
        </p>
        <ChooseFile kind="primary" label="Choose a file" />
        <p class="who">CSV, text, Excel or JSON{largest && `, up to ${largest}`}</p>
        <p class="who">
          Or results from HEC-RAS 2D, UGRID or MODFLOW, to review.{" "}
          <button type="button" class="link" onClick={() => reviewModel()}>
            Try a synthetic model
          </button>
        </p>
      </div>
      <form
        class="pasting"
        onSubmit={(event) => {
          event.preventDefault();
          takeText(text);
        }}
      >
        <label for="pasted">Or paste a table</label>
        <textarea
          id="pasted"
          rows={4}
          wrap="off"
          spellcheck={false}
          placeholder={"date, flow (cfs)\n2024-01-01, 412\n2024-01-02, 398"}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onPaste={(event) => {
            // A long table would freeze the box, so it is read straight from the clipboard.
            const pasted = event.clipboardData?.getData("text") ?? "";
            if (text || !pasted.trim().includes("\n")) return;
            if (pasted.length > 50_000) event.preventDefault();
            takeText(pasted);
          }}
        />
        <button type="submit" class="secondary" disabled={!text.trim()}>
          Read this table
        </button>
      </form>
    </div>
  );
}
