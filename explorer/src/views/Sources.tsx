import { useState } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import type { Credit, Download } from "../generated.ts";
import { failure } from "../state/store.ts";
import { saveCsv } from "./save.ts";

export function Downloads({ downloads }: { downloads: Download[] }) {
  const [problem, setProblem] = useState("");
  if (!downloads.length) return null;
  const save = async (download: Download) => {
    setProblem("");
    try {
      saveCsv(`${download.station} ${download.label}`, await quick({ type: "SaveRecord", download }));
    } catch (error) {
      setProblem(failure(error).message);
    }
  };
  return (
    <section class="card-part" aria-label="Download">
      <h3>Download</h3>
      <div class="downloads">
        {downloads.map((download) => (
          <button type="button" class="secondary" key={download.label} onClick={() => save(download)}>
            {download.label} (CSV)
          </button>
        ))}
      </div>
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

export function Credits({ credits }: { credits: Credit[] }) {
  if (!credits.length) return null;
  return (
    <section class="card-part" aria-label="Sources and terms">
      <h3>Sources and terms</h3>
      {[...new Map(credits.map((credit) => [credit.source, credit])).values()].map((credit) => (
        <p class="who" key={credit.source}>
          {credit.text} {credit.non_commercial && <b class="restricted">Non-commercial use only.</b>}{" "}
          <a class="link" href={credit.link} target="_blank" rel="noreferrer">
            Terms
          </a>
        </p>
      ))}
    </section>
  );
}
