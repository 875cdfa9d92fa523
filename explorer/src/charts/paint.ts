// Paints a figure with Observable Plot.
import * as Plot from "@observablehq/plot";
import { type Axis, type Figure, INKS, type Series } from "../generated.ts";
import { drawLegend, layOutLegend } from "./legend.ts";

const DAY_MS = 86_400_000;
const DARK_INKS: typeof INKS = { main: "#6cb6ff", second: "#ffa14f", observed: "#cdd8e4" };

const significant = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;
const plain = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 }).format;
const title = ({ label, unit }: Axis) => (unit ? `${label} (${unit})` : label);

export type Painting = SVGSVGElement & Plot.Plot;

function scale(axis: Axis): Plot.ScaleOptions {
  const type = ({ linear: "linear", year: "linear", log: "log", time: "utc" } as const)[axis.scale];
  return { type, label: title(axis), labelArrow: "none", domain: axis.limits ?? undefined };
}

function mark(series: Series, x: number[], ink: string): Plot.Markish {
  const gaps = (values: Array<number | null>) => values.map((value) => value ?? Number.NaN);
  const y = gaps(series.y);
  const dense = x.length > 400;
  if (series.mark === "band") {
    // A peak narrower than a pixel shows only by its outline.
    const outline = dense ? { stroke: ink, strokeOpacity: 0.3, strokeWidth: 0.7 } : {};
    return Plot.areaY(x, { x, y1: y, y2: gaps(series.upper), fill: ink, fillOpacity: 0.18, clip: true, ...outline });
  }
  if (series.mark === "points") return Plot.dot(x, { x, y, fill: ink, r: 1.9 });
  const strokeDasharray = series.mark === "dashed" ? "5 4" : undefined;
  return Plot.line(x, { x, y, stroke: ink, strokeWidth: dense ? 0.8 : 1.8, strokeDasharray, clip: true });
}

/** The read-out under the pointer: every series that has a value at the nearest x. */
function readOut(figure: Figure, place: (x: number) => number): Plot.Markish {
  const banded = (series: Series) => Number(series.mark === "band");
  const linesFirst = figure.series.toSorted((a, b) => banded(a) - banded(b));
  const monthly = figure.series.some((series) => banded(series) && (series.x[1] ?? 0) - (series.x[0] ?? 0) > 27);
  const heading = (x: number) => {
    if (figure.x.scale === "time") return new Date(x * DAY_MS).toISOString().slice(0, monthly ? 7 : 10);
    return `${figure.x.label}: ${figure.x.scale === "year" ? x : significant(x)} ${figure.x.unit}`;
  };
  const lines = (x: number) =>
    linesFirst.flatMap((series) => {
      const index = series.x.indexOf(x);
      const values = [series.y[index], series.upper[index]].filter((value) => value != null);
      return values.length ? `${series.label}: ${values.map(significant).join(" to ")} ${figure.y.unit}` : [];
    });
  const anchors = linesFirst
    .filter((series) => !banded(series))
    .flatMap((series) => series.x.map((x, index) => ({ x: x as number, y: series.y[index] })));
  return Plot.tip(
    anchors,
    Plot.pointerX({
      x: ({ x }) => place(x),
      y: "y",
      title: "x",
      // Worded only for the row in view, since a hydrograph has thousands.
      format: { title: (x: number) => [heading(x), ...lines(x)].join("\n") },
      lineWidth: 40,
    }),
  );
}

/** Flows in cfs run to seven figures. */
function tickRoom({ series, y }: Figure): number {
  const heights = y.limits ?? series.flatMap((each) => [...each.y, ...each.upper]);
  const top = heights.reduce((most: number, height) => Math.max(most, Math.abs(height ?? 0)), 0);
  return Math.max(46, 7 * plain(Math.round(1.5 * top)).length + 4);
}

export function paint(figure: Figure, width: number, theme: "light" | "dark", height = 215): Painting {
  const inks = theme === "dark" ? DARK_INKS : INKS;
  const legend = layOutLegend(figure.series, width);
  const place = (x: number) => (figure.x.scale === "time" ? x * DAY_MS : x);
  const plot = Plot.plot({
    width,
    height: height + legend.height,
    marginTop: 26 + legend.height,
    marginRight: 16,
    marginBottom: 38,
    marginLeft: tickRoom(figure),
    ariaLabel: figure.title,
    style: { fontFamily: "Inter Variable, system-ui, sans-serif", fontSize: "11px" },
    x: {
      ...scale(figure.x),
      labelAnchor: "center",
      ticks: Math.floor(width / 70),
      tickFormat: { time: undefined, year: "d", linear: plain, log: plain }[figure.x.scale],
    },
    y: {
      ...scale(figure.y),
      grid: true,
      ticks: 4,
      tickSize: 0,
      nice: !figure.y.limits,
      tickFormat: figure.y.scale === "log" ? "~r" : plain,
    },
    marks: [
      // A log scale would otherwise leave some of the chosen ticks unlabelled.
      figure.x.ticks.length
        ? Plot.axisX(figure.x.ticks, { text: plain, labelAnchor: "center", labelArrow: "none" })
        : null,
      ...figure.series.map((series) =>
        mark(
          series,
          series.x.map((x) => place(x as number)),
          inks[series.ink],
        ),
      ),
      readOut(figure, place),
    ],
  }) as Painting;
  // To a screen reader it is one picture, with its caption beside it.
  plot.role = "img";
  // The read-out is redrawn under the pointer, so it is hidden by a group that lasts.
  const parts = document.createElementNS(plot.namespaceURI, "g");
  parts.ariaHidden = "true";
  parts.append(...plot.children);
  plot.append(parts);
  drawLegend(plot, legend, inks);
  return plot;
}
