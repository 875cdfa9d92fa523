import { act } from "../../state/actions.ts";
import { between, dateWords, isDate, isDay, stepped, today } from "../../state/dates.ts";
import { field } from "../../state/store.ts";
import {
  frame,
  pause,
  playedRange,
  playFrames,
  playing,
  showFrame,
  type Timeline,
  timeline,
} from "../../state/time.ts";
import { IconButton } from "../IconButton.tsx";

const scene = field("scene");
const FIRST_YEAR = "1850";
const SLIDER_YEARS = 5;

const setDate = (date: string | null, until: string | null = null) =>
  act([{ type: "set_time", date, until }], { step: "time" });

function Play({ start }: { start: () => void }) {
  return playing.value ? (
    <IconButton icon="pause" label="Pause" onClick={pause} />
  ) : (
    <IconButton icon="play" label="Play" onClick={start} />
  );
}

interface SliderProps {
  name: string;
  count: number;
  index: number;
  words: string;
  move: (index: number) => void;
}

function Slider({ name, count, index, words, move }: SliderProps) {
  return (
    <input
      type="range"
      aria-label={name}
      aria-valuetext={words}
      min={0}
      max={count - 1}
      value={index}
      onInput={(event) => move(event.currentTarget.valueAsNumber)}
    />
  );
}

function Frames({ title, labels }: Timeline) {
  const words = labels[frame.value] ?? "";
  const move = (index: number) => {
    pause();
    showFrame(index);
  };
  return (
    <>
      <Play start={playFrames} />
      <Slider name={title} count={labels.length} index={frame.value} words={words} move={move} />
      <span class="when">{words}</span>
    </>
  );
}

/** The range that was asked for, or else the years around a month or the year around a day. */
function sliderDates(date: string): string[] {
  if (playedRange.value.includes(date)) return playedRange.value;
  const [year, now] = [Number(date.slice(0, 4)), today()];
  const first = isDay(date)
    ? year
    : year - ((((year + SLIDER_YEARS - 1 - Number(now.slice(0, 4))) % SLIDER_YEARS) + SLIDER_YEARS) % SLIDER_YEARS);
  const last = `${isDay(date) ? year : first + SLIDER_YEARS - 1}-12`;
  return between(`${first}-01-01`.slice(0, date.length), date <= now && now < `${last}-32` ? now : last);
}

function Dates() {
  const { date } = scene.value;
  const at = date ?? stepped(today().slice(0, 7), -1);
  const [dates, daily] = [sliderDates(at), isDay(at)];
  const [first, last] = [dates[0] as string, dates.at(-1) as string];
  const typed = (text: string) => isDate(text) && text >= FIRST_YEAR && setDate(text);
  return (
    <>
      <Play start={() => setDate(date && at < last ? at : first, last)} />
      <div class="track">
        <Slider
          name="Time"
          count={dates.length}
          index={dates.indexOf(at)}
          words={date ? dateWords(date) : "Latest"}
          move={(index) => setDate(dates[index] as string)}
        />
        <span>{dateWords(first)}</span>
        <span>{dateWords(last)}</span>
      </div>
      <div class="step">
        <IconButton icon="back" label="Earlier" onClick={() => setDate(stepped(at, -1))} />
        {date ? (
          <input
            class="when"
            type={daily ? "date" : "month"}
            aria-label="Date"
            value={date}
            onChange={(event) => typed(event.currentTarget.value)}
          />
        ) : (
          <button type="button" class="when" onClick={() => setDate(at)}>
            Choose a date
          </button>
        )}
        <IconButton icon="forward" label="Later" onClick={() => setDate(stepped(at, 1))} />
      </div>
      <fieldset class="switch" aria-label="Step">
        <button type="button" aria-pressed={!date} onClick={() => setDate(null)}>
          Latest
        </button>
        <button type="button" aria-pressed={Boolean(date) && !daily} onClick={() => setDate(at.slice(0, 7))}>
          Month
        </button>
        <button type="button" aria-pressed={daily} onClick={() => setDate(`${at}-01`.slice(0, 10))}>
          Day
        </button>
      </fieldset>
    </>
  );
}

export function TimeBar() {
  return (
    <section class="time" aria-label="Time bar">
      <div class="panel">{timeline.value ? <Frames {...timeline.value} /> : <Dates />}</div>
    </section>
  );
}
