// The page's state is one plain value. The modules beside this one hold the named actions that change it.
import { computed, signal } from "@preact/signals";
import type {
  Card,
  Entry,
  FlyTo,
  MapAnswer,
  RunTool,
  Site,
  StepStatus,
  TableRef,
  TableView,
  ToolForm,
  ToolView,
  Turn,
} from "../generated.ts";
import type { RecordedGauge } from "../map/gauges.ts";
import { type Camera, type Link, parseLink } from "./link.ts";

export type Load<T> = { status: "loading" } | { status: "ready"; value: T } | { status: "failed"; message: string };

/** What a study is of: a place, a user's table, or both. */
export interface Subject {
  key: string;
  site: Site;
  table: TableRef | null;
}

export interface StudyState {
  subject: Subject;
  said: string[];
  turn: Turn | null;
  activity: "idle" | "reading" | "consulting" | "running";
  /** The steps of a run, as they are reported. */
  steps: Record<string, StepStatus>;
  notice: string;
  /** The reply to words that left the study as it was. */
  remark: string;
  report: Load<string> | null;
}

export interface TableState {
  ref: TableRef;
  view: TableView;
  /** It is being read again; `problem` is why that last failed. */
  busy: boolean;
  problem: string;
  tab: "reading" | "tools" | "what-if" | "study";
  /** Where the user says that it was measured. */
  position: { lat: number; lon: number } | null;
  tools: Load<ToolForm[]> | null;
  tool: string;
  /** What has been typed, by tool and then by argument. */
  entries: Record<string, Record<string, Entry>>;
  run: { request: RunTool; outcome: Load<ToolView> } | null;
}

export interface State extends Link {
  gauges: RecordedGauge[];
  /** A new value sends the camera there. */
  destination: { box: FlyTo["box"]; animate: boolean } | null;
  card: Load<Card> | null;
  asked: Load<{ answer: MapAnswer; consulting: boolean }> | null;
  /** By place, so that looking at another gauge loses nothing. */
  studies: Record<string, StudyState>;
  mapProblem: string;
  myData: boolean;
  table: TableState | null;
  /** The name of a file that is being read for the first time, and why the last one was refused. */
  opening: string;
  refusal: string;
}

export const state = signal<State>({
  ...parseLink(location.hash),
  gauges: [],
  destination: null,
  card: null,
  asked: null,
  studies: {},
  mapProblem: "",
  myData: false,
  table: null,
  opening: "",
  refusal: "",
});

export const homeCamera = (): Camera => ({
  lat: 34,
  lon: -62,
  zoom: Math.log2(Math.min(innerWidth, innerHeight) / 165),
});

export function update(change: Partial<State>): void {
  state.value = { ...state.peek(), ...change };
}

export function changeTable(changes: Partial<TableState>): void {
  const { table } = state.peek();
  if (table) update({ table: { ...table, ...changes } });
}

/** One field as a signal of its own, which is quiet while other fields change. */
export function field<K extends keyof State>(key: K) {
  return computed(() => state.value[key]);
}

export function failure(error: unknown): Load<never> & { message: string } {
  return { status: "failed", message: error instanceof Error ? error.message : String(error) };
}
