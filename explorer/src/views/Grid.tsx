import type { ComponentChildren } from "preact";
import type { Table } from "../generated.ts";

const NUMERIC = /^[<>≤≥−+\-\s]*\d[\d\s,.%]*( to .*)?$|^$/;

/** `children` stand beside the title. */
export function Grid({ table: { title, columns, rows }, children }: { table: Table; children?: ComponentChildren }) {
  const align = columns.map((_, place) => (rows.every((row) => NUMERIC.test(row[place] ?? "")) ? "numeric" : ""));
  if (!rows.length) return null;
  return (
    <div class="grid">
      <div class="grid-head">
        <h3>{title}</h3>
        {children}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard too */}
      <section tabIndex={0} aria-label={title}>
        <table>
          <thead>
            <tr>
              {columns.map((name, place) => (
                <th key={place} scope="col" class={align[place]}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, line) => (
              <tr key={line}>
                {row.map((cell, place) => (
                  <td key={place} class={align[place]}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
