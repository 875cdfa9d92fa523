import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, GRADE_NAMES, type Sentence } from "../generated.ts";
import { visit } from "../state/ask.ts";
import { askQuestion, prepareAsk, question, takeToStudy } from "../state/question.ts";
import { field } from "../state/store.ts";
import { Chart } from "./Chart.tsx";
import { Sentences, Source } from "./Facts.tsx";
import { IconButton } from "./IconButton.tsx";
import { Who } from "./Who.tsx";

const card = field("card");
const STARTERS = {
  gauge: ["What is the 100-year flood?", "Is it getting drier?", "Summarise the record"],
  point: ["What is the climate?", "Which gauges are nearby?"],
  none: ["Compare the Thames with the Seine", "Gauges near Trenton"],
};

function Chips({ questions }: { questions: Answer["suggestions"] }) {
  if (!questions.length) return null;
  return (
    <div class="chips">
      {questions.map(({ label, words }) => (
        <button key={words} type="button" onClick={() => askQuestion(words)}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Stated({ sentence, lead }: { sentence: Sentence; lead: boolean }) {
  const { fact } = sentence;
  const { grade } = fact.basis;
  return (
    <div class="stated">
      {lead && sentence.figure && <p class="figure">{sentence.figure}</p>}
      <details>
        <summary>
          {sentence.text}{" "}
          {sentence.figure && grade !== "established" && <span class="grade">{GRADE_NAMES[grade]}</span>}
        </summary>
        <Source sentence={sentence} />
      </details>
      {fact.type === "GaugeNear" && (
        <button type="button" class="link" aria-label={`Open ${fact.name}`} onClick={() => visit(fact.station)}>
          Open
        </button>
      )}
    </div>
  );
}

function Answered({ answer, words, consulting }: { answer: Answer; words: string; consulting: boolean }) {
  const { line, sentences, study } = answer;
  return (
    <>
      {line && <p>{line}</p>}
      {sentences.map((sentence) => (
        <Stated key={sentence.text} sentence={sentence} lead={sentences.length === 1} />
      ))}
      {study && (
        <button type="button" class="secondary" onClick={() => takeToStudy(study, words)}>
          Take this to Study
        </button>
      )}
      <Chips questions={answer.suggestions} />
      {answer.figures.map((figure) => (
        <Chart key={figure.id} figure={figure} />
      ))}
      <Sentences title="Limits" sentences={answer.limits} />
      <Sentences title="Also" sentences={answer.details} />
      <Who line={answer.who} consulting={consulting} />
    </>
  );
}

export function Ask() {
  const [words, setWords] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    prepareAsk();
  }, []);
  const open = card.value?.status === "ready" ? card.value.value : null;
  const asked = question.value;
  const submit = (event: Event) => {
    event.preventDefault();
    if (words.trim()) void askQuestion(words);
    setWords("");
  };
  const starters = STARTERS[open ? (open.gauge ? "gauge" : "point") : "none"];
  return (
    <section class="ask" aria-label="Ask">
      <form class="field" onSubmit={submit}>
        <input
          ref={input}
          aria-label="Your question"
          placeholder={open ? `Ask about ${open.name}` : "Ask about a gauge or a place"}
          autocomplete="off"
          enterkeyhint="send"
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
        <IconButton icon="send" label="Put the question" />
      </form>
      {!asked && <Chips questions={starters.map((label) => ({ label, words: label }))} />}
      <div role="status" aria-label="Ask's answer" aria-busy={asked?.outcome.status === "loading"}>
        {asked && <h3>{asked.words}</h3>}
        {asked?.outcome.status === "loading" && <p class="skeleton waiting">Working it out…</p>}
        {asked?.outcome.status === "failed" && <p class="notice">{asked.outcome.message}</p>}
        {asked?.outcome.status === "ready" && <Answered words={asked.words} {...asked.outcome.value} />}
      </div>
    </section>
  );
}
