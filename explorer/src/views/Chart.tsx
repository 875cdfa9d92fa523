import { useEffect, useRef, useState } from "preact/hooks";
import type { Painting } from "../charts/paint.ts";
import { quick } from "../engine/engine.ts";
import type { Figure, ZoomRecord } from "../generated.ts";
import { failure } from "../state/store.ts";
import { theme } from "../state/theme.ts";

const DAY_MS = 86_400_000;
type Window = [start: Date, end: Date];

function Canvas({ figure, onDrag }: { figure: Figure; onDrag?: (window: Window) => void }) {
  const holder = useRef<HTMLDivElement>(null);
  const painting = useRef<Painting | null>(null);
  const [drag, setDrag] = useState<[number, number] | null>(null);
  const [problem, setProblem] = useState("");
  const shade = theme.value;

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    let width = 0;
    const observer = new ResizeObserver(async () => {
      if (!element.clientWidth || element.clientWidth === width) return;
      width = element.clientWidth;
      try {
        const { paint } = await import("../charts/paint.ts");
        painting.current = paint(figure, width, shade, width > 600 ? 280 : undefined);
        element.replaceChildren(painting.current);
      } catch (error) {
        console.error(error);
        setProblem("The chart could not be drawn. Check the connection and reload.");
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [figure, shade]);

  const across = (event: PointerEvent) => event.clientX - (holder.current?.getBoundingClientRect().left ?? 0);
  const finish = () => {
    const invert = painting.current?.scale("x")?.invert;
    if (drag && invert && Math.abs(drag[1] - drag[0]) > 8)
      onDrag?.([invert(Math.min(...drag)), invert(Math.max(...drag))]);
    setDrag(null);
  };
  return (
    <div
      class={onDrag ? "canvas zoomable" : "canvas"}
      onPointerDownCapture={(event) => onDrag && setDrag([across(event), across(event)])}
      onPointerMove={(event) => drag && setDrag([drag[0], across(event)])}
      onPointerUp={finish}
      onPointerLeave={finish}
      onPointerCancel={() => setDrag(null)}
    >
      <div ref={holder} />
      {drag && (
        <div class="brush" style={{ left: `${Math.min(...drag)}px`, width: `${Math.abs(drag[1] - drag[0])}px` }} />
      )}
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}

interface Props {
  figure: Figure;
  gauge?: string | null;
  redraw?: (start: string, end: string) => Promise<Figure>;
}

/** With a `gauge` or `redraw`, a record against time can be zoomed; Python redraws the window at a finer step. */
export function Chart({ figure, gauge, redraw }: Props) {
  const [zoomed, setZoomed] = useState<{ from: Figure; to?: Figure } | null>(null);
  const [problem, setProblem] = useState("");
  const zoomable = (gauge || redraw) && figure.x.scale === "time";
  const shown = (zoomed?.from === figure && zoomed.to) || figure;

  const zoom = async (window: Window) => {
    const [start, end] = window.map((day) => day.toISOString().slice(0, 10)) as [string, string];
    try {
      const variable = figure.id as ZoomRecord["variable"];
      const to = redraw
        ? await redraw(start, end)
        : (await quick({ type: "ZoomRecord", gauge: gauge as string, variable, start, end })).figures[0];
      setZoomed({ from: figure, to });
      setProblem("");
    } catch (error) {
      setProblem(failure(error).message);
    }
  };
  const lastYears = (years: number) => {
    const end = ((figure.series[0]?.x.at(-1) ?? 0) + 31) * DAY_MS;
    return zoom([new Date(end - (years * 365.25 + 31) * DAY_MS), new Date(end)]);
  };

  return (
    <figure class="chart">
      <div class="chart-head">
        <h3>{shown.title}</h3>
        {zoomable && (
          <div class="zooms">
            <button type="button" onClick={() => setZoomed(null)}>
              All
            </button>
            <button type="button" onClick={() => lastYears(10)}>
              Last 10 years
            </button>
            <button type="button" onClick={() => lastYears(1)}>
              Last year
            </button>
          </div>
        )}
      </div>
      <Canvas figure={shown} onDrag={zoomable ? zoom : undefined} />
      <figcaption>
        {shown.caption} {zoomable && "Drag across it to zoom."}
      </figcaption>
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
    </figure>
  );
}
