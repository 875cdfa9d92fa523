// Generated from Python by `python -m scripts.generate`. Do not edit.

export type Request = OpenGauge | RenewGauge | OpenPoint | OpenPart | ZoomRecord | SaveRecord | ListGauges | OfferWhatIf | WatchGauge | AskMap | Suggest | FetchLists | LookUp | AskQuestion | DrawSheet | ExplainView | ScoutView | ListProviders | NameModel | AskProvider | ReviewModel | DrawMesh | ColourMesh | CellSeries | ExportReview | LargestFile | ReadTable | ZoomTable | ListTools | RunTool | SaveSeries | OfferTableWhatIf | ReadWhatIf | RunWhatIf | Say | Approve | FollowUp | ShowStudy | ConsultStudy | WriteReport | ListAgentTools | CallAgentTool;

export interface Replies {
  OpenGauge: Card | null;
  RenewGauge: Card;
  OpenPoint: Card;
  OpenPart: CardPart;
  ZoomRecord: Hydrograph;
  SaveRecord: string;
  ListGauges: GaugesInView;
  OfferWhatIf: Prospect;
  WatchGauge: Watch;
  AskMap: MapAnswer;
  Suggest: Array<FlyTo>;
  FetchLists: Array<string>;
  LookUp: MapAnswer | null;
  AskQuestion: Answer;
  DrawSheet: Drawing;
  ExplainView: Notes;
  ScoutView: Notes;
  ListProviders: Array<ModelProvider>;
  NameModel: string;
  AskProvider: ProviderStep;
  ReviewModel: ReviewView;
  DrawMesh: MeshDrawing;
  ColourMesh: MeshFrame;
  CellSeries: Figure;
  ExportReview: string;
  LargestFile: string;
  ReadTable: TableView;
  ZoomTable: Figure;
  ListTools: Array<ToolForm>;
  RunTool: ToolView;
  SaveSeries: string;
  OfferTableWhatIf: TableProspect;
  ReadWhatIf: WhatIfReading;
  RunWhatIf: WhatIfView;
  Say: Turn;
  Approve: Turn;
  FollowUp: Turn;
  ShowStudy: Turn;
  ConsultStudy: Consultation;
  WriteReport: string;
  ListAgentTools: Array<AgentTool>;
  CallAgentTool: string;
}

export type Action = FlyTo | SetLayer | SetTime | FocusStatus | SetBasemap | HighlightRiver | AddPin | HandOver;

export const LAYERS: Record<SetLayer["layer"], Layer> = {"status": {"title": "River status", "about": "Flow against the same season in other years, cut at the 10th, 25th, 75th and 90th percentiles.", "sheets": ["basins", "gauges"]}, "floods_ahead": {"title": "Floods ahead", "about": "Rivers forecast to reach a 2-year flow within 10 days.", "sheets": ["forecast"]}, "floods_past": {"title": "Floods past", "about": "Gauges at or above their median annual flood, and reported floods.", "sheets": ["gauge_floods", "reported"]}, "groundwater": {"title": "Total water storage", "about": "Groundwater together with soil water, snow and lakes, against the usual.", "sheets": ["storage"]}, "surface_water": {"title": "Surface water", "about": "How often satellites saw open water.", "sheets": ["occurrence"]}, "land_cover": {"title": "Land cover", "about": "What covers the ground, as satellites class it.", "sheets": ["modis", "worldcover"]}, "rain": {"title": "Rain", "about": "One day's precipitation, as satellites estimate it.", "sheets": ["imerg"]}, "rivers": {"title": "Rivers", "about": "The courses of the main rivers.", "sheets": ["lines"]}};

export const SHEETS: Record<DrawSheet["sheet"], Sheet> = {"basins": {"title": "Basins, modelled", "credit": "GEOGLOWS (CC BY-NC-SA 4.0)", "legend": {"shape": "ramp", "keys": [["Much below normal", "#cd233f"], ["Below normal", "#ffa885"], ["Normal", "#e7e2bc"], ["Above normal", "#8eceee"], ["Much above normal", "#2c7dcd"]]}}, "gauges": {"title": "Gauges", "credit": "the gauges' agencies", "legend": {"shape": "ramp", "keys": [["Much below normal", "#cd233f"], ["Below normal", "#ffa885"], ["Normal", "#e7e2bc"], ["Above normal", "#8eceee"], ["Much above normal", "#2c7dcd"]]}}, "forecast": {"title": "Forecast, modelled", "credit": "GEOGLOWS (CC BY-NC-SA 4.0), served by Esri", "legend": {"shape": "dot", "keys": [["2-year", "#f2c230"], ["10-year", "#f07d1a"], ["25-year", "#d92b2b"], ["50-year or more", "#8e24aa"]]}}, "gauge_floods": {"title": "Gauges", "credit": "the gauges' agencies", "legend": {"shape": "ring", "keys": [["Flood", "#b07be0"], ["Top tenth", "#8636c9"], ["Record", "#d4147a"]]}}, "reported": {"title": "Reported", "credit": "Google Groundsource (CC BY 4.0) and Microsoft Sentinel-1 flood maps (MIT), via Rekin226/aquascope-gauges", "legend": {"shape": "dot", "keys": [["In the news", "#8636c9"], ["By radar alone", "#0f9e96"]]}}, "storage": {"title": "GRACE", "credit": "GRACE Tellus, NASA GIBS (ESDIS)", "legend": {"shape": "ramp", "keys": [["Less than usual", "#b2182b"], ["Usual", "#f7f7f7"], ["More", "#2166ac"]]}}, "occurrence": {"title": "Landsat", "credit": "EC JRC/Google (Pekel and others, 2016)", "legend": {"shape": "ramp", "keys": [["Seldom", "#ffb3b3"], ["Always", "#0000ff"]]}}, "modis": {"title": "From afar", "credit": "MODIS land cover, NASA GIBS (ESDIS)", "legend": {"shape": "square", "keys": [["Forest", "#31cc31"], ["Shrubs", "#f5deb3"], ["Savanna", "#ffd500"], ["Grass", "#f0b967"], ["Crops", "#faef73"], ["Wetland", "#4783b5"], ["Built up", "#ff0000"], ["Bare", "#bfbfbd"]]}}, "worldcover": {"title": "Close in", "credit": "ESA WorldCover (CC BY 4.0), with Copernicus Sentinel data", "legend": {"shape": "square", "keys": [["Trees", "#006400"], ["Shrubs", "#ffbb22"], ["Grass", "#ffff4c"], ["Crops", "#f096ff"], ["Wetland", "#0096a0"], ["Built up", "#fa0000"], ["Bare", "#b4b4b4"]]}}, "imerg": {"title": "IMERG", "credit": "GPM IMERG, NASA GIBS (ESDIS)", "legend": {"shape": "ramp", "keys": [["Light", "#009445"], ["Moderate", "#ffd800"], ["Heavy", "#d90000"]]}}, "lines": {"title": "Main rivers", "credit": "Natural Earth (public domain)", "legend": {"shape": "square", "keys": [["Wider for larger", "#1273c4"]]}}, "satellite": {"title": "Satellite", "credit": "VIIRS true colour, NASA GIBS (ESDIS)", "legend": null}, "relief": {"title": "Relief", "credit": "AWS Terrain Tiles", "legend": null}};

export const STATUS_NAMES = {"much_below": "much below normal", "below": "below normal", "normal": "normal", "above": "above normal", "much_above": "much above normal"};

export const INKS = {"main": "#1668b8", "second": "#c2570c", "observed": "#3d4b5c"};

export const GRADE_NAMES = {"established": "Established", "indicative": "Indicative", "screening": "Screening", "not_established": "Not established"};

export interface AddPin {
  type: "add_pin";
  lat: number;
  lon: number;
  title: string;
  text: string;
  source: string;
  tone: "dry" | "note" | "severe" | "warning" | "wet";
  gauge: string | null;
}

export interface AgentTool {
  name: string;
  description: string;
  schema: string;
}

export interface Alternative {
  label: string;
  level: ReturnLevel | null;
  change: number | null;
  reason: string;
}

export interface AnnualMean {
  type: "AnnualMean";
  basis: Basis;
  series: string;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  years: number;
}

export interface Answer {
  answered: boolean;
  answer: string;
  line: string;
  sentences: Array<Sentence>;
  limits: Array<Sentence>;
  details: Array<Sentence>;
  figures: Array<Figure>;
  suggestions: Array<Suggestion>;
  study: Subject | null;
  reading: Reading;
  who: string;
  prompt: Prompt | null;
}

export interface Approve {
  type: "Approve";
  workspace: string;
}

export interface Aridity {
  type: "Aridity";
  basis: Basis;
  index: number;
}

export interface AskMap {
  type: "AskMap";
  words: string;
  model: ModelReply | null;
  view: MapView | null;
  chosen: FlyTo | null;
}

export interface AskProvider {
  type: "AskProvider";
  choice: ProviderChoice;
  pick: Prompt | null;
  open: OpenPrompt | null;
  ledger: Ledger;
  received: Array<PostReply>;
}

export interface AskQuestion {
  type: "AskQuestion";
  words: string;
  at: string | null;
  after: Reading | null;
  model: ModelReply | null;
}

export interface AssumedThreshold {
  type: "AssumedThreshold";
  basis: Basis;
  years: Period;
  threshold: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface Axis {
  label: string;
  unit: string;
  scale: "linear" | "log" | "time" | "year";
  ticks: Array<number>;
  limits: [number, number] | null;
}

export interface BaseflowIndex {
  type: "BaseflowIndex";
  basis: Basis;
  value: number;
  separation: string;
}

export interface Basis {
  subject: string;
  method: string;
  source: string;
  period: Period | null;
  grade: "established" | "indicative" | "not_established" | "screening";
}

export interface BestMatch {
  type: "BestMatch";
  basis: Basis;
  station: string | null;
}

export interface Booking {
  model: string;
  role: string;
  calls: number;
  use: ModelUse;
}

export interface BorrowedWeather {
  type: "BorrowedWeather";
  basis: Basis;
  what: string;
  lender: string;
  modelled: boolean;
}

export interface BrokenForcing {
  type: "BrokenForcing";
  basis: Basis;
  start: string;
  end: string;
  days_left_out: number;
}

export interface BrokenLevel {
  type: "BrokenLevel";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface CallAgentTool {
  type: "CallAgentTool";
  name: string;
  arguments: string;
}

export interface Card {
  gauge: string | null;
  name: string;
  subtitle: string;
  lat: number;
  lon: number;
  supply: Supply | null;
  renewing: string;
  notes: Array<string>;
  numbers: Array<Sentence>;
  findings: Array<Sentence>;
  limits: Array<Sentence>;
  figures: Array<Figure>;
  nearest: Array<GaugeLink>;
  parts: Array<"catchment" | "climate" | "flow" | "forecast" | "gauges">;
  downloads: Array<Download>;
  link: string;
  credits: Array<Credit>;
}

export interface CardPart {
  supply: Supply;
  numbers: Array<Sentence>;
  remarks: Array<Sentence>;
  figures: Array<Figure>;
  gauges: Array<GaugeLink>;
  outline: Outline | null;
  downloads: Array<Download>;
  credits: Array<Credit>;
}

export interface Catalogue {
  station_id: Array<string>;
  name: Array<string>;
  lat: Array<number>;
  lon: Array<number>;
  area_km2: Array<number | null>;
}

export interface CatchmentArea {
  type: "CatchmentArea";
  basis: Basis;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface CcmeIndex {
  type: "CcmeIndex";
  basis: Basis;
  wqi: number;
  category: "Excellent" | "Fair" | "Good" | "Marginal" | "Poor";
  against: string;
  parameters: number;
  tests: number;
  failed_tests: number;
  sampling: Sampling;
  for_drinking: boolean;
}

export interface CellSeries {
  type: "CellSeries";
  model: ModelRef;
  cell: number;
  layer: number;
}

export interface ChangePoint {
  type: "ChangePoint";
  basis: Basis;
  series: string;
  significant: boolean;
  p: number;
  last_year_before: number;
  before: number;
  after: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface ClimateMean {
  type: "ClimateMean";
  basis: Basis;
  variable: "evaporation" | "precipitation" | "temperature_mean";
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface ClimateSignal {
  type: "ClimateSignal";
  basis: Basis;
  rain: [number, number, number];
  warming_c: [number, number, number];
  baseline: Period;
  future: Period;
}

export interface ColourMesh {
  type: "ColourMesh";
  model: ModelRef;
  step: number | null;
  layer: number;
}

export interface Comparison {
  type: "Comparison";
  basis: Basis;
  what: string;
  other: string;
  ratio: number;
  same_years: boolean;
}

export interface Completeness {
  type: "Completeness";
  basis: Basis;
  variable: string;
  step: string;
  steps: number;
  missing: number;
  longest_gap: number;
  gap_after: string;
}

export interface ConsultStudy {
  type: "ConsultStudy";
  workspace: string;
  writes: boolean;
  model: ModelReply | null;
}

export interface Consultation {
  turn: Turn | null;
  pick: Prompt | null;
  open: OpenPrompt | null;
}

export interface ContradictedThreshold {
  type: "ContradictedThreshold";
  basis: Basis;
  years: Period;
  threshold: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface Credit {
  source: string;
  text: string;
  link: string;
  non_commercial: boolean;
}

export interface CurveBelowRecord {
  type: "CurveBelowRecord";
  basis: Basis;
  bound: number;
  largest: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface DailyMeansOnly {
  type: "DailyMeansOnly";
  basis: Basis;
}

export interface DataRequest {
  type: "DataRequest";
  what: string;
  why: string;
  changes: string;
  grade: "established" | "indicative" | "not_established" | "screening" | null;
  options: Array<string>;
}

export interface DaysAbove {
  type: "DaysAbove";
  basis: Basis;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  above: number;
  days: number;
  last: string | null;
}

export interface Decision {
  answer: Sentence;
  grade: "established" | "indicative" | "not_established" | "screening";
  grade_meaning: string;
  purpose: string;
  conditions: Array<string>;
  would_change: Array<string>;
  would_ask: Array<string>;
}

export interface DeepWater {
  type: "DeepWater";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface DepthTrendMeaning {
  type: "DepthTrendMeaning";
  basis: Basis;
  deepening: boolean;
}

export interface DistributionTest {
  type: "DistributionTest";
  basis: Basis;
  kept: Array<string>;
  rejected: Array<string>;
}

export interface DonorYears {
  type: "DonorYears";
  basis: Basis;
}

export interface DonorsChosen {
  type: "DonorsChosen";
  basis: Basis;
  donors: number;
  compared_on: Array<string>;
  likest: string;
  distance_km: number;
}

export interface DonorsMissed {
  type: "DonorsMissed";
  basis: Basis;
  trouble: string;
}

export interface Doubt {
  key: string;
  text: string;
  alternatives: Array<[string, string]>;
  chosen: string | null;
}

export interface DoubtfulDamFailures {
  type: "DoubtfulDamFailures";
  basis: Basis;
  peaks: number;
}

export interface Download {
  label: string;
  station: string;
  variables: Array<"annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m">;
  years: number | null;
}

export interface DrawMesh {
  type: "DrawMesh";
  model: ModelRef;
}

export interface DrawSheet {
  type: "DrawSheet";
  sheet: "basins" | "forecast" | "gauge_floods" | "gauges" | "imerg" | "lines" | "modis" | "occurrence" | "relief" | "reported" | "satellite" | "storage" | "worldcover";
  view: MapView;
}

export interface Drawdown {
  type: "Drawdown";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
  unit: string;
}

export interface Drawing {
  dated: string;
  note: string;
  credit: string;
  marks: Array<Mark>;
  status: StatusMap | null;
  tiles: Tiles | null;
}

export interface DriftingHeads {
  type: "DriftingHeads";
  basis: Basis;
  direction: "fall" | "rise";
  share: number;
}

export interface DrinkingWaterScreen {
  type: "DrinkingWaterScreen";
  basis: Basis;
  tested: Array<string>;
  exceeded: Array<string>;
  sampling: Sampling;
}

export interface DroppedSentence {
  section: string;
  sentence: string;
  reason: string;
}

export interface DroughtCount {
  type: "DroughtCount";
  basis: Basis;
  index: "SGI" | "SPEI" | "SPI";
  timescale: number;
  threshold: number;
  droughts: number;
  running_since: string | null;
}

export interface DroughtStatus {
  type: "DroughtStatus";
  basis: Basis;
  index: "SGI" | "SPEI" | "SPI";
  timescale: number;
  month: string;
  value: number;
  dryness: "extremely dry" | "extremely wet" | "moderately dry" | "moderately wet" | "near normal" | "severely dry" | "very wet";
}

export interface DroughtVerdict {
  type: "DroughtVerdict";
  basis: Basis;
  month: string;
  indices: Array<["SGI" | "SPEI" | "SPI", number, number]>;
  in_drought: boolean;
  since: string | null;
}

export interface DryCell {
  type: "DryCell";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
  unit: string;
}

export interface DryDays {
  type: "DryDays";
  basis: Basis;
  share: number;
}

export interface DryYearIrrigation {
  type: "DryYearIrrigation";
  basis: Basis;
  crop: string;
  net_mm: number;
  peak_m3s: number;
  area_ha: number;
}

export interface Elevation {
  type: "Elevation";
  basis: Basis;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface Entry {
  text: string;
  units: "si" | "us";
}

export interface EstimatedWeather {
  type: "EstimatedWeather";
  basis: Basis;
  term: "humidity" | "radiation" | "wind";
  share: number;
}

export interface ExcludedFloods {
  type: "ExcludedFloods";
  basis: Basis;
  water_years: Array<number>;
  values: Array<number | null>;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface ExplainView {
  type: "ExplainView";
  view: MapView;
  drawn: Record<string, string>;
  model: ModelReply | null;
}

export interface ExportReview {
  type: "ExportReview";
  review: ModelReview;
  form: "geojson" | "html";
}

export interface FastWater {
  type: "FastWater";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface FetchLists {
  type: "FetchLists";
}

export interface Figure {
  id: string;
  title: string;
  caption: string;
  x: Axis;
  y: Axis;
  series: Array<Series>;
}

export interface Film {
  type: "Film";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface FitSpread {
  type: "FitSpread";
  basis: Basis;
  return_period: number;
  distributions: [string, string];
  share: number;
  too_wide: boolean;
}

export interface Flashiness {
  type: "Flashiness";
  basis: Basis;
  value: number;
}

export interface Flicker {
  type: "Flicker";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface FloodInYear {
  type: "FloodInYear";
  basis: Basis;
  year: number;
  return_period: number;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  interval: Interval;
  flood: "daily_mean" | "instantaneous";
  significant: boolean;
}

export interface FloodRarity {
  type: "FloodRarity";
  basis: Basis;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  flood: "daily_mean" | "instantaneous";
  distribution: string;
  above: number | null;
  below: number | null;
}

export interface FloodShift {
  type: "FloodShift";
  basis: Basis;
  flood: "daily_mean" | "instantaneous";
  direction: "falling" | "none" | "rising";
  likelihood_ratio: number;
  p: number;
  slope_per_year: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  interval: Interval;
}

export interface FloodYears {
  type: "FloodYears";
  basis: Basis;
  years: number;
  flood: "daily_mean" | "instantaneous";
}

export interface FlowPercentile {
  type: "FlowPercentile";
  basis: Basis;
  exceeded_pct: number;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface FlowResponse {
  type: "FlowResponse";
  basis: Basis;
  scenario: Scenario;
  statistic: "floods" | "low flows" | "mean flow";
  before: number;
  after: number;
  unit: string;
  spread: [number, number] | null;
  return_period: number | null;
}

export interface FlyTo {
  type: "fly_to";
  name: string;
  detail: string;
  box: [west: number, south: number, east: number, north: number];
  gauge: string | null;
}

export interface FocusStatus {
  type: "focus_status";
  classes: Array<"above" | "below" | "much_above" | "much_below" | "normal">;
}

export interface FollowUp {
  type: "FollowUp";
  workspace: string;
  words: string;
}

export interface ForecastPeak {
  type: "ForecastPeak";
  basis: Basis;
  issued: string;
  day: string;
  value: number;
  lower: number;
  upper: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface FormField {
  name: string;
  label: string;
  unit: string;
  control: "choice" | "date" | "file" | "number" | "text";
  required: boolean;
  default: string;
  help: string;
  alternatives: Array<[string, string]>;
  value: string;
}

export interface GateRow {
  name: string;
  required: string;
  measured: string;
  verdict: "failed" | "not_run" | "passed";
  check: string;
  value: number | null;
  comparison: "at least" | "at most";
  threshold: number;
  advisory: boolean;
}

export interface GaugeLink {
  id: string;
  name: string;
  distance: string;
}

export interface GaugeNear {
  type: "GaugeNear";
  basis: Basis;
  name: string;
  station: string;
  distance_km: number;
}

export interface GaugeNote {
  type: "GaugeNote";
  basis: Basis;
  note: string;
}

export interface GaugesInView {
  gauges: Array<MapGauge>;
  missing: Array<string>;
}

export interface GrassReferenceAssumed {
  type: "GrassReferenceAssumed";
  basis: Basis;
}

export interface GroundwaterResponse {
  type: "GroundwaterResponse";
  basis: Basis;
  timescale: number;
  lag: number;
  correlation: number;
  pairs: number;
  close: [number, number];
}

export interface GrowthFactor {
  type: "GrowthFactor";
  basis: Basis;
  return_period: number;
  value: number;
  interval: Interval;
  flood: "daily_mean" | "instantaneous";
  distribution: string;
}

export interface GuidelineMissed {
  type: "GuidelineMissed";
  basis: Basis;
  parameter: string;
  against: string;
  failed: number;
  tests: number;
  worst: number;
  bound: "" | "<" | ">";
  limit: number;
  fell_below: boolean;
  unit: string;
  sample: string;
}

export interface HandOver {
  type: "hand_over";
  role: "ask" | "explain" | "review" | "scout" | "study" | "what_if";
  words: string;
}

export interface HeadAboveTop {
  type: "HeadAboveTop";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
  unit: string;
}

export interface HighlightRiver {
  type: "highlight_river";
  name: string;
  box: [west: number, south: number, east: number, north: number];
}

export interface HistoricFloods {
  type: "HistoricFloods";
  basis: Basis;
  water_years: Array<number>;
  highest: number | null;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface HistoricInformation {
  type: "HistoricInformation";
  basis: Basis;
  gauged_years: number;
  flood_years: Array<number>;
  quiet_years: number;
}

export interface Holding {
  variable: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m";
  first_year: number;
  last_year: number;
}

export interface Hydrograph {
  type: "Hydrograph";
  values: number;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ListMissing | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | NegativeDepth | FastWater | LevelJump | BrokenLevel | Flicker | IsolatedWater | Film | DeepWater | DryCell | HeadAboveTop | SteepGradient | Drawdown | NeverWet | VolumeError | PeakTiming | MissedFlood | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RecordValue | RecordMean | AnnualMean | DaysAbove | Completeness | Seasons | FloodYears | FloodRarity | Provenance | GaugeNear | Comparison | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | UnmetTake | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | DonorsMissed | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface IncompleteYears {
  type: "IncompleteYears";
  basis: Basis;
  water_years: Array<number>;
  highest: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface IndependentPeaks {
  type: "IndependentPeaks";
  basis: Basis;
  peaks: number;
  years: number;
  threshold: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  separation_days: number;
}

export interface IndexDivergence {
  type: "IndexDivergence";
  basis: Basis;
  timescale: number;
  years: number;
  difference: number;
}

export interface InterpolatedHeads {
  type: "InterpolatedHeads";
  basis: Basis;
  filled: number;
  months: number;
}

export interface Interval {
  lower: number;
  upper: number;
  confidence: number;
}

export interface IntervalPeaks {
  type: "IntervalPeaks";
  basis: Basis;
  less_than: number;
  greater_than: number;
  between: number;
}

export interface IrrigationHazard {
  type: "IrrigationHazard";
  basis: Basis;
  hazard: string;
  slight: number;
  severe: number;
  samples: number;
}

export interface IrrigationPh {
  type: "IrrigationPh";
  basis: Basis;
  outside: number;
  samples: number;
  normal: [number, number];
}

export interface IrrigationRestriction {
  type: "IrrigationRestriction";
  basis: Basis;
  degree: "none" | "severe" | "slight to moderate";
  hazards: Array<string>;
  reached: number;
  application: string;
  sampling: Sampling;
}

export interface IsolatedWater {
  type: "IsolatedWater";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface LargestFile {
  type: "LargestFile";
}

export interface LargestFlood {
  type: "LargestFlood";
  basis: Basis;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  flood: "daily_mean" | "instantaneous";
  water_year: number;
  years: number;
}

export interface Layer {
  title: string;
  about: string;
  sheets: Array<"basins" | "forecast" | "gauge_floods" | "gauges" | "imerg" | "lines" | "modis" | "occurrence" | "relief" | "reported" | "satellite" | "storage" | "worldcover">;
}

export interface Ledger {
  entries: Array<Booking>;
  held_back: boolean;
}

export interface Legend {
  shape: "dot" | "ramp" | "ring" | "square";
  keys: Array<[string, string]>;
}

export interface LevelJump {
  type: "LevelJump";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface Limits {
  wet_m: number;
  film_m: number;
  negative_m: number;
  volume_pct: number;
  severe_volume_pct: number;
  flicker_changes: number;
  velocity_m_s: number;
  jump_m: number;
  peak_hours: number;
  gradient: number;
  drawdown_m: number;
}

export interface ListAgentTools {
  type: "ListAgentTools";
}

export interface ListGauges {
  type: "ListGauges";
  box: [west: number, south: number, east: number, north: number];
}

export interface ListMissing {
  type: "ListMissing";
  basis: Basis;
  trouble: string;
}

export interface ListProviders {
  type: "ListProviders";
}

export interface ListTools {
  type: "ListTools";
  table: TableRef;
  entries: Record<string, Record<string, Entry>>;
}

export interface LookUp {
  type: "LookUp";
  words: string;
}

export interface LowFlowDrift {
  type: "LowFlowDrift";
  basis: Basis;
  days: number;
  direction: "falling" | "rising";
}

export interface LowFlowQuantile {
  type: "LowFlowQuantile";
  basis: Basis;
  days: number;
  return_period: number;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  interval: Interval;
}

export interface LowFlowSkew {
  type: "LowFlowSkew";
  basis: Basis;
  skew: number;
}

export interface LowFlowYears {
  type: "LowFlowYears";
  basis: Basis;
  days: number;
  years: number;
  first_month: string;
  zero_years: number;
  left_out: number;
  lowest: number;
  lowest_year: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface LowOutliers {
  type: "LowOutliers";
  basis: Basis;
  outliers: number;
  zeros: number;
  threshold: number | null;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  tested: boolean;
}

export interface MapAnswer {
  actions: Array<FlyTo | SetLayer | SetTime | FocusStatus | SetBasemap | HighlightRiver | AddPin | HandOver>;
  choices: Array<FlyTo>;
  unread: Array<string>;
  line: string;
  who: string;
  prompt: Prompt | null;
}

export interface MapGauge {
  id: string;
  name: string;
  lat: number;
  lon: number;
}

export interface MapView {
  box: [west: number, south: number, east: number, north: number];
  date: string | null;
  layers: Array<"floods_ahead" | "floods_past" | "groundwater" | "land_cover" | "rain" | "rivers" | "status" | "surface_water">;
  gauge: string | null;
  focus: Array<"above" | "below" | "much_above" | "much_below" | "normal">;
}

export interface Marginal {
  type: "Marginal";
  basis: Basis;
  because: string;
}

export interface Mark {
  key: number;
  pin: AddPin;
}

export interface MeanEvaporation {
  type: "MeanEvaporation";
  basis: Basis;
  kind: "Potential" | "Reference";
  formula: string;
  mm_day: number;
  annual_mm: number | null;
  days: number;
}

export interface MeanFlow {
  type: "MeanFlow";
  basis: Basis;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface MeanRecharge {
  type: "MeanRecharge";
  basis: Basis;
  value: number;
  lowest: number;
  highest: number;
  rises_only: number;
  years: number;
  specific_yield: number;
}

export interface MeshDrawing {
  box: [west: number, south: number, east: number, north: number];
  nodes: string;
  corners: string;
  sides: string;
  times: Array<string>;
}

export interface MeshFrame {
  title: string;
  keys: Array<[string, string]>;
  classes: string;
}

export interface MissedFlood {
  type: "MissedFlood";
  basis: Basis;
  record: string;
}

export interface ModelCheck {
  check: string;
  title: string;
  status: "found" | "passed" | "skipped";
  reason: string;
  count: number;
  cells: Array<number>;
}

export interface ModelFinding {
  check: string;
  severity: "note" | "severe" | "warning";
  title: string;
  text: string;
  area: string;
  cell: number;
  layer: number | null;
  step: number | null;
  x: number;
  y: number;
  lon: number | null;
  lat: number | null;
  fact: NegativeDepth | FastWater | LevelJump | BrokenLevel | Flicker | IsolatedWater | Film | DeepWater | DryCell | HeadAboveTop | SteepGradient | Drawdown | NeverWet | VolumeError | PeakTiming | MissedFlood;
}

export interface ModelProvider {
  id: string;
  name: string;
  address: string;
  variable: string;
  prefix: string;
  model: string;
  dialect: "anthropic" | "ollama" | "openai";
}

export interface ModelRef {
  files: Record<string, string>;
  epsg: number | null;
  near: [number, number];
  limits: Limits | null;
}

export interface ModelReply {
  model: string;
  text: string | null;
  fault: "busy" | "ceiling" | "evidence" | "failed" | "key" | "late" | "lost" | "missing" | "redirect" | "stopped" | "unreachable";
  use: ModelUse | null;
}

export interface ModelReview {
  file: string;
  program: string;
  line: string;
  cells: number;
  steps: number;
  layers: number;
  crs: string;
  max_depth_m: number | null;
  head_range: [number, number] | null;
  head_unit: string | null;
  notices: Array<string>;
  checks: Array<ModelCheck>;
  findings: Array<ModelFinding>;
  limits: Limits;
  incomplete: boolean;
}

export interface ModelUse {
  tokens_in: number;
  tokens_out: number;
  usd: number;
  assumed: boolean;
}

export interface ModelledFlood {
  type: "ModelledFlood";
  basis: Basis;
  return_period: number;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface ModelledFlow {
  type: "ModelledFlow";
  basis: Basis;
  exceeded_pct: number | null;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  spread: [number, number] | null;
  on_gauged_days: [number, number] | null;
}

export interface NameModel {
  type: "NameModel";
  choice: ProviderChoice;
}

export interface NegativeDepth {
  type: "NegativeDepth";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
}

export interface NeighbourTrends {
  type: "NeighbourTrends";
  basis: Basis;
  gauges: number;
  rising: number;
  falling: number;
  radius_km: number;
}

export interface NeverWet {
  type: "NeverWet";
  basis: Basis;
  wet_m: number;
}

export interface NotEstablished {
  type: "NotEstablished";
  basis: Basis;
  what: string;
  because: string;
}

export interface NotRenewed {
  type: "NotRenewed";
  basis: Basis;
  variable: string;
  last: string | null;
  store: string;
  trouble: string;
}

export interface Notes {
  pins: Array<AddPin>;
  line: string;
  unchecked: Array<string>;
  who: string;
  further: "maps" | "models" | "stored" | null;
  prompt: Prompt | null;
}

export interface NsfIndex {
  type: "NsfIndex";
  basis: Basis;
  wqi: number;
  category: "Bad" | "Excellent" | "Good" | "Medium" | "Very bad";
  lowest: number;
  highest: number;
  weakest: string;
  sampling: Sampling;
}

export interface OffGauge {
  type: "OffGauge";
  basis: Basis;
  distance_km: number;
}

export interface OfferTableWhatIf {
  type: "OfferTableWhatIf";
  table: TableRef;
}

export interface OfferWhatIf {
  type: "OfferWhatIf";
  site: WhatIfSite;
}

export interface OmittedPeaks {
  type: "OmittedPeaks";
  basis: Basis;
  water_years: Array<number>;
  reason: "dam_failure" | "no_flow" | "no_threshold" | "opportunistic" | "second_peak";
}

export interface OpenGauge {
  type: "OpenGauge";
  gauge: string;
}

export interface OpenPart {
  type: "OpenPart";
  part: "catchment" | "climate" | "flow" | "forecast" | "gauges";
  lat: number;
  lon: number;
}

export interface OpenPoint {
  type: "OpenPoint";
  lat: number;
  lon: number;
}

export interface OpenPrompt {
  role: string;
  system: string;
  text: string;
  schema: string;
  strict: boolean;
}

export interface Origin {
  agency: string;
  licence: string;
  modelled: boolean;
  served: string;
}

export interface Outcome {
  type: "Outcome";
  headline: Sentence;
  grade: "established" | "indicative" | "not_established" | "screening";
  grade_meaning: string;
  findings: Array<Sentence>;
  limits: Array<Sentence>;
  caveats: Array<string>;
  assumptions: Array<string>;
  steps: Array<StepStatus>;
  figures: Array<Figure>;
  tables: Array<Table>;
  answer_step: string;
  decision: Decision;
  sensitivity: Array<Alternative>;
  plan_used: "proposed" | "tree";
  plan_errors: Array<string>;
  dropped: number;
  dropped_sentences: Array<DroppedSentence>;
  written_by: Record<string, string>;
  summary: string;
  revision: string;
  status: "CHECKED" | "DRAFT" | "ISSUED";
}

export interface Outline {
  area_km2: number;
  polygons: Array<Array<Array<[number, number]>>>;
}

export interface PackIndex {
  providers: Record<string, Provider>;
  stations: Array<Station>;
}

export interface ParameterRangeOnly {
  type: "ParameterRangeOnly";
  basis: Basis;
  sets: number;
  shortfall: number;
  objective: "kge" | "log_nse" | "nse";
  stage: "calibration" | "simulation" | "validation";
  enclosed: number;
}

export interface PartMonthsOfRain {
  type: "PartMonthsOfRain";
  basis: Basis;
  months: number;
}

export interface PeakEvaporation {
  type: "PeakEvaporation";
  basis: Basis;
  formula: string;
  month: number;
  mm_day: number;
}

export interface PeakIrrigation {
  type: "PeakIrrigation";
  basis: Basis;
  crop: string;
  month: number;
  net_mm_day: number;
  gross_m3s: number;
  area_ha: number;
  efficiency: number;
}

export interface PeakTiming {
  type: "PeakTiming";
  basis: Basis;
  gauge: string;
  modelled: string;
  observed: string;
  late_hours: number;
}

export interface Period {
  first_year: number;
  last_year: number;
}

export interface Plan {
  type: "Plan";
  rationale: string;
  steps: Array<StepStatus>;
  arguments: Record<string, Record<string, boolean | number | string | null | Array<boolean | number | string | null | Record<string, boolean | number | string | null>>>>;
  fallbacks: Record<string, string>;
  assumptions: Array<string>;
  notes: Array<string>;
}

export interface PoolHeterogeneity {
  type: "PoolHeterogeneity";
  basis: Basis;
  gauges: number;
  station_years: number;
  h: number;
  verdict: "acceptably homogeneous" | "definitely heterogeneous" | "possibly heterogeneous";
}

export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
  key_header: string;
  key_prefix: string;
}

export interface PostReply {
  status: number;
  body: string;
  fault: string;
}

export interface ProjectedChange {
  type: "ProjectedChange";
  basis: Basis;
  statistic: "floods" | "low flows" | "mean flow";
  median: number;
  lowest: number;
  highest: number;
  models: number;
  falling: number;
  baseline: Period;
  future: Period;
}

export interface Prompt {
  role: "ask" | "author" | "brief" | "coordinator" | "critic" | "explain" | "interpreter" | "map" | "review" | "scout" | "specialist" | "watch" | "what_if";
  text: string;
  schema: string;
}

export interface Prospect {
  possible: boolean;
  line: string;
}

export interface Provenance {
  type: "Provenance";
  basis: Basis;
  station: string;
  lat: number;
  lon: number;
}

export interface Provider {
  origin: Origin;
  water_year_month: number;
  listed: number;
  extent: [west: number, south: number, east: number, north: number] | null;
}

export interface ProviderChoice {
  provider: string;
  model: string;
  base_url: string;
  max_usd: number;
}

export interface ProviderStep {
  post: Post | null;
  limit_s: number;
  reply: ModelReply | null;
  ledger: Ledger;
  spent: string;
}

export interface QualifiedPeaks {
  type: "QualifiedPeaks";
  basis: Basis;
  peaks: number;
  code: string;
  meaning: string;
}

export interface Question {
  type: "Question";
  field: string;
  text: string;
  why: string;
  options: Array<string>;
  table: string;
}

export interface Quoted {
  type: "Quoted";
  sentences: Array<Sentence>;
}

export interface RainNotCounted {
  type: "RainNotCounted";
  basis: Basis;
}

export interface RaisedEvaporation {
  type: "RaisedEvaporation";
  basis: Basis;
  share: number;
}

export interface ReadTable {
  type: "ReadTable";
  table: TableRef;
}

export interface ReadWhatIf {
  type: "ReadWhatIf";
  words: string;
  lat: number | null;
  model: ModelReply | null;
}

export interface Reading {
  wants: Array<Want>;
  subjects: Array<Subject>;
  when: When;
  variable: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m" | null;
  method: "b17c" | "gev" | "gumbel" | "lp3" | null;
  against: When | null;
  us_units: boolean;
}

export interface RecentFloodsOnly {
  type: "RecentFloodsOnly";
  basis: Basis;
  first_year: number;
  earlier: number;
}

export interface RecentFlow {
  type: "RecentFlow";
  basis: Basis;
  month: string;
  flow_m3s: number;
  median_m3s: number;
  percentile: number;
  years: number;
}

export interface RechargeAssumptions {
  type: "RechargeAssumptions";
  basis: Basis;
  tolerance_m: number;
}

export interface RecordHeld {
  type: "RecordHeld";
  basis: Basis;
  variable: string;
  values: number;
  first: string;
  last: string;
}

export interface RecordMean {
  type: "RecordMean";
  basis: Basis;
  variable: string;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  per: string;
  values: number;
  first: string;
  last: string;
}

export interface RecordValue {
  type: "RecordValue";
  basis: Basis;
  which: "highest" | "latest" | "lowest";
  variable: string;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  when: string;
  among: number;
  ties: number;
}

export interface RecordWithheld {
  type: "RecordWithheld";
  basis: Basis;
  nested: number;
}

export interface Regulation {
  type: "Regulation";
  basis: Basis;
  dams: number;
  storage_days: number;
  regulated: boolean;
}

export interface RenewGauge {
  type: "RenewGauge";
  gauge: string;
}

export interface Reply {
  kind: "answer" | "declined" | "plan" | "questions" | "report";
  text: string;
  payload: Question | DataRequest | Plan | Outcome | Quoted | null;
  who: string;
  prompt: Prompt | null;
}

export interface ResponseAtSearchLimit {
  type: "ResponseAtSearchLimit";
  basis: Basis;
  what: "lag" | "timescale";
  months: number;
}

export interface ResultsRejected {
  type: "ResultsRejected";
  basis: Basis;
  rejected: number;
}

export interface ReturnLevel {
  type: "ReturnLevel";
  basis: Basis;
  return_period: number;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  interval: Interval;
  flood: "daily_mean" | "instantaneous";
  distribution: string;
}

export interface ReviewModel {
  type: "ReviewModel";
  model: ModelRef;
  words: string;
  fetch: boolean;
  reply: ModelReply | null;
}

export interface ReviewQuestion {
  id: "change" | "current" | "gaps" | "instead" | "length" | "regulation" | "unusual";
  text: string;
}

export interface ReviewView {
  review: ModelReview;
  pins: Array<AddPin>;
  who: string;
  prompt: Prompt | null;
}

export interface RiverCheck {
  type: "RiverCheck";
  basis: Basis;
  against: "area" | "balance" | "mean";
  modelled: number;
  reference: number;
  agrees: boolean;
}

export interface RiverUnchecked {
  type: "RiverUnchecked";
  basis: Basis;
  within_km: number;
  area_km2: number | null;
  nearer_km2: number | null;
  larger_km2: number | null;
}

export interface RunTool {
  type: "RunTool";
  table: TableRef;
  tool: string;
  entries: Record<string, Entry>;
}

export interface RunWhatIf {
  type: "RunWhatIf";
  site: WhatIfSite;
  table: TableRef | null;
  scenario: Scenario;
}

export interface RunoffModelFit {
  type: "RunoffModelFit";
  basis: Basis;
  stage: "calibration" | "simulation" | "validation";
  skill: RunoffSkill;
  objective: "kge" | "log_nse" | "nse";
  verdict: "adequate" | "failed" | "poor";
}

export interface RunoffSkill {
  start: string;
  end: string;
  days: number;
  kge: number;
  nse: number;
  log_nse: number;
  kge_2012: number;
  bias: number;
}

export interface SampleWindow {
  type: "SampleWindow";
  basis: Basis;
  years: number;
  last: string;
}

export interface SampledScope {
  type: "SampledScope";
  basis: Basis;
  tested: Array<string>;
  untested: Array<string>;
  for_drinking: boolean;
}

export interface Sampling {
  samples: number;
  first: string | null;
  last: string | null;
}

export interface SaveRecord {
  type: "SaveRecord";
  download: Download;
}

export interface SaveSeries {
  type: "SaveSeries";
  run: RunTool;
  name: string;
}

export interface Say {
  type: "Say";
  site: Site;
  workspace: string | null;
  words: string;
  model: ModelReply | null;
  table: TableRef | null;
}

export interface ScaledWeather {
  type: "ScaledWeather";
  basis: Basis;
}

export interface Scenario {
  rain_pct: number;
  warming_c: number;
  evaporation_pct: number;
  take_m3s: number;
  months: Record<string, Array<number>>;
}

export interface ScenarioOption {
  label: string;
  scenario: Scenario;
}

export interface ScoutView {
  type: "ScoutView";
  view: MapView;
  depth: "maps" | "models" | "stored";
  model: ModelReply | null;
}

export interface SeaLevelAssumed {
  type: "SeaLevelAssumed";
  basis: Basis;
}

export interface SeasonalIrrigation {
  type: "SeasonalIrrigation";
  basis: Basis;
  crop: string;
  planted: string;
  seasons: number;
  crop_mm: number;
  net_mm: number;
  gross_m3: number;
  area_ha: number;
  efficiency: number;
}

export interface Seasons {
  type: "Seasons";
  basis: Basis;
  variable: string;
  high_month: string;
  high: number;
  low_month: string;
  low: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface SeasonsRemoved {
  type: "SeasonsRemoved";
  basis: Basis;
  years: number;
  thin_years: number;
}

export interface Sentence {
  fact: NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ListMissing | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | NegativeDepth | FastWater | LevelJump | BrokenLevel | Flicker | IsolatedWater | Film | DeepWater | DryCell | HeadAboveTop | SteepGradient | Drawdown | NeverWet | VolumeError | PeakTiming | MissedFlood | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RecordValue | RecordMean | AnnualMean | DaysAbove | Completeness | Seasons | FloodYears | FloodRarity | Provenance | GaugeNear | Comparison | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | UnmetTake | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | DonorsMissed | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld;
  text: string;
  label: string;
  figure: string;
  detail: string;
}

export interface Series {
  mark: "band" | "dashed" | "line" | "points";
  label: string;
  ink: "main" | "observed" | "second";
  x: Array<number | null>;
  y: Array<number | null>;
  upper: Array<number | null>;
}

export interface SetBasemap {
  type: "set_basemap";
  basemap: "dark" | "light" | "relief" | "satellite";
}

export interface SetLayer {
  type: "set_layer";
  layer: "floods_ahead" | "floods_past" | "groundwater" | "land_cover" | "rain" | "rivers" | "status" | "surface_water";
  on: boolean;
}

export interface SetTime {
  type: "set_time";
  date: string | null;
  until: string | null;
}

export interface Sheet {
  title: string;
  credit: string;
  legend: Legend | null;
}

export interface ShowStudy {
  type: "ShowStudy";
  workspace: string;
}

export interface Site {
  lat: number | null;
  lon: number | null;
  gauge: string | null;
}

export interface SkewAtFloor {
  type: "SkewAtFloor";
  basis: Basis;
  floor: number;
}

export interface SkewUsed {
  type: "SkewUsed";
  basis: Basis;
  option: "regional" | "station" | "weighted";
  skew: number;
  station_skew: number;
  station_mse: number;
  regional_skew: number | null;
  regional_mse: number | null;
}

export interface Slider {
  lever: "evaporation_pct" | "rain_pct" | "take_m3s" | "warming_c";
  label: string;
  stops: Array<[number, string]>;
  seasons: Array<[Array<number>, string]>;
}

export interface SodiumRatio {
  type: "SodiumRatio";
  basis: Basis;
  ratio: "residual sodium carbonate" | "sodium adsorption ratio" | "sodium percentage";
  median: number;
  lowest: number;
  highest: number;
  unit: string;
  samples: number;
  rating: "marginal" | "probably safe" | "unsuitable" | null;
}

export interface SoilStoreAssumed {
  type: "SoilStoreAssumed";
  basis: Basis;
  capacity_mm: number;
}

export interface SparseDips {
  type: "SparseDips";
  basis: Basis;
  spacing_days: number;
}

export interface Spot {
  where: string;
  when: string;
  among: number;
  noun: string;
}

export interface Station {
  source: string;
  station_id: string;
  name: string;
  lat: number;
  lon: number;
  area_km2: number | null;
  holdings: Array<Holding>;
  samples: number;
  note: string;
  served: string;
  notices: Array<ValuesLeftOut | NotRenewed>;
}

export interface StatusMap {
  month: string;
  width: number;
  runs: string;
}

export interface SteepGradient {
  type: "SteepGradient";
  basis: Basis;
  spot: Spot;
  value: number;
  limit: number;
  unit: string;
}

export interface StepStatus {
  id: string;
  title: string;
  rationale: string;
  state: "failed" | "passed" | "planned" | "running" | "skipped";
  gates: Array<GateRow>;
  reason: string;
  replaces: string;
  reused: boolean;
}

export interface Subject {
  name: string;
  lat: number;
  lon: number;
  gauge: string | null;
}

export interface Suggest {
  type: "Suggest";
  words: string;
}

export interface Suggestion {
  label: string;
  words: string;
}

export interface Supply {
  state: "awaited" | "empty" | "held" | "listed" | "rate_limited" | "stale" | "unreachable";
  line: string;
}

export interface SupplyMet {
  type: "SupplyMet";
  basis: Basis;
  terms: SupplyTerms;
  days: number;
  volume: number;
  full_years: number;
  years: number;
}

export interface SupplyTerms {
  demand_m3s: number;
  hands_off_m3s: number;
  share: number;
  season: string;
}

export interface Table {
  title: string;
  columns: Array<string>;
  rows: Array<Array<string>>;
}

export interface TableProspect {
  prospect: Prospect;
  needs_area: boolean;
  needs_lat: boolean;
  area_unit: string;
  area_factor: number;
}

export interface TableRef {
  id: string;
  name: string;
  answers: Record<string, Entry>;
}

export interface TableView {
  layout: string;
  preview: Table;
  understood: Array<string>;
  questions: Array<Doubt>;
  settled: Array<Doubt>;
  fields: Array<FormField>;
  findings: Array<string>;
  contents: Table;
  figures: Array<Figure>;
  position: [number, number] | null;
}

export interface TabulatedStages {
  type: "TabulatedStages";
  basis: Basis;
  crop: string;
  region: string;
  days: number;
}

export interface TemperatureOnly {
  type: "TemperatureOnly";
  basis: Basis;
  formula: string;
}

export interface Tiles {
  service: string;
  address: string;
  path: string;
  least_zoom: number;
  most_zoom: number;
}

export interface ToolForm {
  name: string;
  topic: string;
  title: string;
  summary: string;
  fields: Array<FormField>;
}

export interface ToolView {
  headline: Sentence | null;
  grade_meaning: string;
  findings: Array<Sentence>;
  limits: Array<Sentence>;
  figures: Array<Figure>;
  tables: Array<[Table, string]>;
  series: Array<[string, string]>;
  citations: Array<string>;
}

export interface TransferTested {
  type: "TransferTested";
  basis: Basis;
  name: string;
  transferred: number;
  observed: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  inside: number;
  signatures: number;
  same_years: boolean;
}

export interface TransferredFlood {
  type: "TransferredFlood";
  basis: Basis;
  return_period: number;
  value: number;
  band: Interval;
  flood: "daily_mean" | "instantaneous";
  index_flood: number;
  area_km2: number;
  donors: number;
}

export interface TransferredSignature {
  type: "TransferredSignature";
  basis: Basis;
  name: string;
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  band: Interval;
  donors: number;
  tested: number;
  median_error: number;
  skill: number;
}

export interface TransferredSupply {
  type: "TransferredSupply";
  basis: Basis;
  terms: SupplyTerms;
  days: number;
  band: Interval;
  reach: [number, number];
}

export interface Trend {
  type: "Trend";
  basis: Basis;
  series: string;
  direction: "falling" | "none" | "rising";
  p: number;
  slope_per_year: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  interval: Interval;
  corrected_p: number | null;
}

export interface Turn {
  reply: Reply;
  stage: "brief" | "declined" | "done" | "questions" | "review" | "waiting";
  workspace: string;
}

export interface UncheckedCatchmentSize {
  type: "UncheckedCatchmentSize";
  basis: Basis;
  suited_km2: number;
}

export interface UnindexedMonths {
  type: "UnindexedMonths";
  basis: Basis;
  index: "SGI" | "SPEI" | "SPI";
  timescale: number;
  months: Array<number>;
}

export interface UninformedYears {
  type: "UninformedYears";
  basis: Basis;
  gaps: Array<Period>;
}

export interface UnknownParameters {
  type: "UnknownParameters";
  basis: Basis;
  names: Array<string>;
}

export interface UnmetTake {
  type: "UnmetTake";
  basis: Basis;
  take_m3s: number;
  share: number;
}

export interface UnratedHazards {
  type: "UnratedHazards";
  basis: Basis;
  hazards: Array<string>;
}

export interface UnvalidatedModel {
  type: "UnvalidatedModel";
  basis: Basis;
}

export interface ValuesLeftOut {
  type: "ValuesLeftOut";
  basis: Basis;
  variable: string;
  left_out: number;
  kept: number;
  marks: Array<string>;
  largest: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  largest_on: string;
}

export interface VolumeError {
  type: "VolumeError";
  basis: Basis;
  area: string;
  percent: number;
  limit: number;
}

export interface Want {
  topic: "area" | "baseflow" | "climate" | "dams" | "duration" | "elevation" | "flashiness" | "flood" | "flood_trend" | "forecast" | "gauges" | "largest" | "latest" | "low_flow" | "low_trend" | "lowest" | "mean" | "mean_high" | "mean_low" | "modelled" | "percentile" | "quality" | "rarity" | "record" | "season" | "source" | "status" | "step" | "summary" | "trend";
  number: number | null;
  days: number | null;
  over: "month" | "year" | null;
}

export interface Watch {
  gauge: string;
  situation: "changing" | "gappy" | "no_record" | "regulated" | "short" | "sound" | "stale" | "unusual";
  title: string;
  also: Array<string>;
  question: "change" | "current" | "gaps" | "instead" | "length" | "regulation" | "unusual" | null;
  line: string;
  decisive: Array<Sentence>;
  questions: Array<ReviewQuestion>;
  slots: Array<"completeness" | "flood_trend" | "flood_years" | "latest" | "mean_trend" | "regulation" | "source" | "span" | "status">;
  support: Array<Sentence>;
  who: string;
  prompt: Prompt | null;
}

export interface WatchGauge {
  type: "WatchGauge";
  gauge: string;
  question: "change" | "current" | "gaps" | "instead" | "length" | "regulation" | "unusual" | null;
  model: ModelReply | null;
}

export interface WaterNotCounted {
  type: "WaterNotCounted";
  basis: Basis;
  crop: string;
  excludes: string;
}

export interface WaterSurplus {
  type: "WaterSurplus";
  basis: Basis;
  surplus_mm: number;
  recent_mm: number;
  recent_years: number;
  direction: "falling" | "none" | "rising";
}

export interface WaterTableTrend {
  type: "WaterTableTrend";
  basis: Basis;
  direction: "falling" | "none" | "rising";
  slope: number;
  interval: Interval;
  p: number;
}

export interface WhatIfReading {
  scenario: Scenario | null;
  unread: Array<string>;
  choices: Array<ScenarioOption>;
  line: string;
  who: string;
  prompt: Prompt | null;
}

export interface WhatIfSite {
  station: string | null;
  lat: number | null;
  lon: number | null;
  area_km2: number | null;
}

export interface WhatIfView {
  title: string;
  sliders: Array<Slider>;
  changes: Array<Sentence>;
  gaps: Array<Sentence>;
  skill: Array<Sentence>;
  limits: Array<Sentence>;
  figures: Array<Figure>;
}

export interface When {
  start: string | null;
  end: string | null;
  months: Array<number>;
}

export interface WorstDrought {
  type: "WorstDrought";
  basis: Basis;
  index: "SGI" | "SPEI" | "SPI";
  timescale: number;
  start: string;
  end: string;
  months: number;
  lowest: number;
}

export interface WorstSupplyYear {
  type: "WorstSupplyYear";
  basis: Basis;
  terms: SupplyTerms;
  year: number;
  days_short: number;
  supplied: number;
}

export interface WriteReport {
  type: "WriteReport";
  workspace: string;
  today: string;
}

export interface YearsTested {
  type: "YearsTested";
  basis: Basis;
  years: number;
  incomplete: number;
  first_month: string;
}

export interface ZoomRecord {
  type: "ZoomRecord";
  gauge: string;
  variable: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m";
  start: string;
  end: string;
}

export interface ZoomTable {
  type: "ZoomTable";
  table: TableRef;
  variable: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m";
  start: string;
  end: string;
}
