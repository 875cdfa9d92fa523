import { useEffect, useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import type { Card, Watch as Seen } from "../generated.ts";
import { rulesThenModel } from "../model/consult.ts";
import { failure, type Load } from "../state/store.ts";
import { Sentences } from "./Facts.tsx";
import { Who } from "./Who.tsx";

type QuestionId = Seen["questions"][number]["id"];
type Watching = Load<{ seen: Seen; consulting: boolean }>;

/** Effects run after the paint, so the card's own numbers never wait for this. */
function useWatch(card: Card, gauge: string, question: QuestionId | null): Watching {
  const [load, setLoad] = useState<Watching>({ status: "loading" });
  useEffect(() => {
    let wanted = true;
    rulesThenModel({
      send: (model) => quick({ type: "WatchGauge", gauge, question, model }),
      watch: { gauge, question },
      promptOf: (seen) => seen.prompt,
      wanted: () => wanted,
      show: (seen, consulting) => setLoad({ status: "ready", value: { seen, consulting } }),
    }).catch((error) => wanted && setLoad(failure(error)));
    return () => {
      wanted = false;
    };
  }, [card, gauge, question]);
  return load;
}

function Evidence({ seen, consulting }: { seen: Seen; consulting: boolean }) {
  return (
    <>
      <p>{seen.line}</p>
      <Sentences sentences={[...seen.decisive, ...seen.support]} />
      <Who line={seen.who} consulting={consulting} />
    </>
  );
}

function Copilot({ card, gauge, question }: { card: Card; gauge: string; question: QuestionId }) {
  const load = useWatch(card, gauge, question);
  if (load.status === "failed") return <p class="notice">{load.message}</p>;
  return load.status === "ready" ? <Evidence {...load.value} /> : null;
}

export function Watch({ card, gauge }: { card: Card; gauge: string }) {
  const load = useWatch(card, gauge, null);
  const [question, setQuestion] = useState<QuestionId | null>(null);
  const seen = load.status === "ready" ? load.value.seen : null;
  return (
    <section class="watch" aria-label="Watch" aria-busy={load.status === "loading"}>
      <header>
        <h3>Watch</h3>
        {seen &&
          [seen.title, ...seen.also].map((title) => (
            <span key={title} class={seen.situation === "sound" ? "grade established" : "grade"}>
              {title}
            </span>
          ))}
      </header>
      {load.status === "loading" && <p class="skeleton waiting">Checking what the numbers rest on…</p>}
      {load.status === "failed" && <p class="notice">{load.message}</p>}
      {load.status === "ready" && <Evidence {...load.value} />}
      {seen && (
        <section aria-label="Copilot">
          <h3>Copilot</h3>
          <div class="chips">
            {seen.questions.map(({ id, text }) => (
              <button
                key={id}
                type="button"
                aria-pressed={id === question}
                onClick={() => setQuestion(id === question ? null : id)}
              >
                {text}
              </button>
            ))}
          </div>
          <div role="status" aria-label="Copilot's answer">
            {question && <Copilot card={card} gauge={gauge} question={question} />}
          </div>
        </section>
      )}
    </section>
  );
}
