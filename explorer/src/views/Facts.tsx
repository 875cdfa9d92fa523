// Any number on screen opens to the fact behind it.
import { useState } from "preact/hooks";
import { GRADE_NAMES, type Sentence } from "../generated.ts";

export function Source({ sentence: { fact } }: { sentence: Sentence }) {
  const { method, period, source, grade } = fact.basis;
  const rows = {
    Method: method,
    Period: period && `${period.first_year}–${period.last_year}`,
    Data: source,
    Grade: GRADE_NAMES[grade],
  };
  return (
    <dl class="source">
      {Object.entries(rows).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Sentences({
  title,
  sentences,
  notes = [],
}: {
  title?: string;
  sentences: Sentence[];
  notes?: string[];
}) {
  if (!sentences.length && !notes.length) return null;
  return (
    <section class="sentences">
      {title && <h3>{title}</h3>}
      {sentences.map((sentence) => (
        <details key={sentence.text}>
          <summary>{sentence.text}</summary>
          <Source sentence={sentence} />
        </details>
      ))}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}

export function Tiles({ sentences }: { sentences: Sentence[] }) {
  const [open, setOpen] = useState<Sentence | null>(null);
  if (!sentences.length) return null;
  return (
    <section aria-label="Key numbers">
      <div class="tiles">
        {sentences.map((sentence) => (
          <button
            type="button"
            key={sentence.text}
            class={sentence.fact.type === "ReturnLevel" ? "tile lead" : "tile"}
            aria-expanded={open === sentence}
            onClick={() => setOpen(open === sentence ? null : sentence)}
          >
            <span>
              {sentence.label}
              {sentence.fact.basis.grade !== "established" && ` · ${GRADE_NAMES[sentence.fact.basis.grade]}`}
            </span>
            <b>{sentence.figure}</b>
            <span>{sentence.detail}</span>
          </button>
        ))}
      </div>
      {open && (
        <div class="opened">
          <p>{open.text}</p>
          <Source sentence={open} />
        </div>
      )}
    </section>
  );
}

export function Headline({ sentence, meaning }: { sentence: Sentence; meaning: string }) {
  const { grade } = sentence.fact.basis;
  return (
    <section class="answer" aria-label="Answer">
      <span class={`grade ${grade}`}>{GRADE_NAMES[grade]}</span>
      {sentence.figure && (
        <>
          <h3>{sentence.label}</h3>
          <p class="figure">{sentence.figure}</p>
        </>
      )}
      <details>
        <summary>{sentence.text}</summary>
        <Source sentence={sentence} />
      </details>
      <p class="who">{meaning}</p>
    </section>
  );
}
