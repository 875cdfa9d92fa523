import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { localAnalyst } from "../../model/analyst.ts";
import { choosingModel, chosen, type Kind, modelInUse, NONE, served } from "../../model/chosen.ts";
import { spent } from "../../model/keyed.ts";
import { fetchModel, loading, problem, switchTo } from "../../model/loading.ts";
import { availability, builtIn, download } from "../../model/prompt-api.ts";
import { recorded } from "../../model/recorded.ts";
import { buildHere, load, NAME } from "../../model/web-llm.ts";
import { IconButton } from "../IconButton.tsx";
import { KeyForm } from "./KeyForm.tsx";

async function lookAround() {
  const [settings, chrome, build] = await Promise.all([served(), availability(), buildHere(), modelInUse()]);
  return { ...settings, chrome, build };
}

interface RowProps {
  kind: Kind;
  title: string;
  note: string;
  action?: string;
  /** Without one, the model cannot be had here. */
  use?: (() => void) | false | null;
  children?: ComponentChildren;
}

function Row({ kind, title, note, action = "Use", use, children }: RowProps) {
  const [inUse, fetching] = [chosen.value.kind === kind, loading.value?.kind === kind];
  return (
    <li aria-label={title} aria-current={inUse}>
      <div>
        <h3>{title}</h3>
        <p class="who">{note}</p>
      </div>
      {inUse && <b>In use</b>}
      {!inUse && (fetching || use) && (
        <button type="button" class="secondary" onClick={fetching || !use ? () => switchTo(NONE) : use}>
          {fetching ? "Cancel" : action}
        </button>
      )}
      {fetching && <progress aria-label="Download" value={loading.value?.share} />}
      {children}
    </li>
  );
}

function Models({ analyst, chrome, build, offline }: Awaited<ReturnType<typeof lookAround>>) {
  const [keying, setKeying] = useState(false);
  const keyed = chosen.value.kind === "key" && chosen.value.adapter;
  const chromeNotes = {
    available: "Already on this device.",
    unavailable: "This browser does not have it.",
    downloadable: "Chrome would download several gigabytes, once.",
    downloading: "Chrome is downloading it.",
  };
  return (
    <ul>
      <Row kind="none" title="No model" note="The rules answer everything." use={() => switchTo(NONE)} />
      {analyst && (
        <Row
          kind="analyst"
          title="The local analyst"
          note={`${analyst}, on this machine.`}
          use={() => switchTo({ kind: "analyst", adapter: localAnalyst(analyst) })}
        />
      )}
      <Row
        kind="built-in"
        title={builtIn.name}
        note={chromeNotes[chrome]}
        action={chrome === "available" ? "Use" : "Download"}
        use={
          chrome === "available"
            ? () => switchTo({ kind: "built-in", adapter: builtIn })
            : chrome !== "unavailable" && !offline && (() => fetchModel("built-in", download))
        }
      />
      <Row
        kind="web-llm"
        title={`${NAME} in this tab`}
        note={
          build
            ? `Downloads about 1 GB from Hugging Face and GitHub, once, and takes ${build.memoryGb} GB of graphics memory.${offline ? " AquaScope is offline." : ""}`
            : "It needs WebGPU, which this browser does not have."
        }
        action="Download"
        use={build && !offline && (() => fetchModel("web-llm", (...given) => load(build, ...given)))}
      />
      <Row
        kind="key"
        title="Your own key"
        note={
          keyed
            ? `${keyed.name}. Choosing another model forgets the key. ${spent.value}`
            : "It can also propose a plan and word a summary. Your words and results go to its provider."
        }
        action="Add"
        use={!keying && (() => setKeying(true))}
      >
        {keying && <KeyForm done={() => setKeying(false)} />}
      </Row>
      <Row
        kind="recorded"
        title="Recorded picks"
        note={`Replays the picks of ${recorded.name} in Watch, with the numbers of the gauge on screen.`}
        use={() => switchTo({ kind: "recorded", adapter: recorded })}
      />
    </ul>
  );
}

export function ModelChooser() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [found, setFound] = useState<Awaited<ReturnType<typeof lookAround>>>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => void lookAround().then(setFound), []);
  const close = () => {
    choosingModel.value = false;
  };
  return (
    <dialog ref={dialog} class="panel models" aria-label="Model" onClose={close}>
      <div class="head">
        <div>
          <h2>Model</h2>
          <p class="who">A model only helps to read your words and choose what to say. Code makes every number.</p>
        </div>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      {problem.value && (
        <p class="notice" role="alert">
          {problem.value}
        </p>
      )}
      {found && <Models {...found} />}
    </dialog>
  );
}
