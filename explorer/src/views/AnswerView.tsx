import { GRADE_NAMES, type Outcome } from "../generated.ts";
import type { StudyState } from "../state/store.ts";
import { writeReport } from "../state/study.ts";
import { Chart } from "./Chart.tsx";
import { Sentences, Source } from "./Facts.tsx";
import { Steps } from "./Steps.tsx";
import { Who } from "./Who.tsx";

interface Props {
  study: StudyState;
  workspace: string;
  answer: Outcome;
}

function ReportLinks({ study: { subject, report }, workspace }: Props) {
  if (report?.status === "failed") {
    return (
      <p class="notice" role="alert">
        {report.message}{" "}
        <button type="button" class="link" onClick={() => writeReport(subject, workspace)}>
          Try again
        </button>
      </p>
    );
  }
  if (report?.status !== "ready") return <div class="actions who">Writing the report…</div>;
  return (
    <div class="actions">
      <a class="primary" href={report.value} target="_blank" rel="noopener">
        Read the report
      </a>
      <a class="secondary" href={report.value} download="report.html">
        Download
      </a>
    </div>
  );
}

export function AnswerView(props: Props) {
  const { answer } = props;
  const { headline, decision } = answer;
  const [who, consulting] = [props.study.turn?.reply.who ?? "", props.study.activity === "consulting"];
  return (
    <>
      <section class="answer" aria-label="Answer">
        <span class={`grade ${answer.grade}`}>{GRADE_NAMES[answer.grade]}</span>
        {headline.figure && (
          <>
            <h3>{headline.label}</h3>
            <p class="figure">{headline.figure}</p>
          </>
        )}
        <details>
          <summary>{headline.text}</summary>
          <Source sentence={headline} />
        </details>
        <p class="who">{answer.grade_meaning}</p>
      </section>
      <Sentences title="Summary" sentences={[]} notes={answer.summary ? [answer.summary] : []} />
      {(who || consulting) && <Who line={who} consulting={consulting} />}
      <ReportLinks {...props} />
      <Sentences title="It holds if" sentences={[]} notes={decision.conditions} />
      <Sentences title="What would change it" sentences={[]} notes={decision.would_change} />
      <Sentences title="Data worth getting" sentences={[]} notes={decision.would_ask} />
      <Steps steps={answer.steps} />
      <Sentences title="What this does not establish" sentences={answer.limits} notes={answer.caveats} />
      <Sentences
        title="Assumptions"
        sentences={[]}
        notes={answer.assumptions.filter((note) => !decision.conditions.includes(note))}
      />
      {answer.figures.map((figure) => (
        <Chart key={figure.id} figure={figure} />
      ))}
      <Sentences title="Findings" sentences={answer.findings} />
    </>
  );
}
