import { act } from "../../state/actions.ts";
import { NOTES, type NoteRole, notes, stopNotes, takeNotes } from "../../state/notes.ts";
import { field } from "../../state/store.ts";
import { PinList } from "./PinList.tsx";

const pins = field("pins");
const TITLES = { explain: "This view", scout: "What stands out" };
const AGAIN = { explain: "Explain again", scout: "Scout again" };
const WAITING = {
  stored: "",
  maps: "Fetching the world's maps…",
  models: "Checking the model's rivers, which can take a minute…",
};

function clear(): void {
  stopNotes();
  notes.value = null;
  act([], { group: NOTES, step: "", line: "Cleared the notes" });
}

export function NoteList({ of: role }: { of: NoteRole }) {
  const now = notes.value;
  const own = now?.status === "loading" ? [] : pins.value.filter(({ group }) => group === NOTES);
  const ready = now?.status === "ready" ? now.value : null;
  // After an Undo, the answer no longer describes the pins.
  const answer =
    own.every(({ text }, at) => text === ready?.answer.pins[at]?.text) && own.length === ready?.answer.pins.length
      ? ready.answer
      : null;
  return (
    <section
      class="note-list"
      aria-label={TITLES[role]}
      aria-busy={now?.status === "loading" || Boolean(answer?.further)}
    >
      <header>
        <h3>{TITLES[role]}</h3>
        {own.length > 0 && (
          <button type="button" class="link" onClick={clear}>
            Clear
          </button>
        )}
        <button type="button" class="link" onClick={() => takeNotes(role)}>
          {AGAIN[role]}
        </button>
      </header>
      <p class="who" role="status">
        {now?.status === "loading" && "Reading the map…"}
        {now?.status === "failed" && <span class="problem">{now.message}</span>}
        {answer && (answer.further ? WAITING[answer.further] : answer.line)}
      </p>
      <PinList pins={own} inFull={role === "explain"} />
      {answer && answer.unchecked.length > 0 && (
        <details class="who" open={!own.length}>
          <summary class="problem">Not everything could be checked</summary>
          {answer.unchecked.map((why) => (
            <p key={why}>{why}</p>
          ))}
        </details>
      )}
      {answer && (
        <p class="who">{ready?.consulting ? "Ordered by the rules. Asking the model for its order…" : answer.who}</p>
      )}
    </section>
  );
}
