// Generated from Python by `python -m scripts.generate`. Do not edit.

export type Request = OpenGauge | OpenPoint | ZoomRecord | AskMap | LargestFile | ReadTable | ZoomTable | ListTools | RunTool | SaveSeries | Say | Approve | WriteReport;

export interface Replies {
  OpenGauge: Card;
  OpenPoint: Card;
  ZoomRecord: Hydrograph;
  AskMap: MapAnswer;
  LargestFile: string;
  ReadTable: TableView;
  ZoomTable: Figure;
  ListTools: Array<ToolForm>;
  RunTool: ToolView;
  SaveSeries: string;
  Say: Turn;
  Approve: Turn;
  WriteReport: string;
}

export const INKS = {"main": "#1668b8", "second": "#c2570c", "observed": "#3d4b5c"};

export const GRADE_NAMES = {"established": "Established", "indicative": "Indicative", "screening": "Screening", "not_established": "Not established"};

export interface Alternative {
  label: string;
  level: ReturnLevel | null;
  change: number | null;
  reason: string;
}

export interface Answer {
  type: "Answer";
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
}

export interface Anywhere {
  type: "Anywhere";
  climate: PointClimate | null;
  flow: ModelledRiver | null;
  area_km2: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Approve {
  type: "Approve";
  workspace: Workspace;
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

export interface BaseflowSeparation {
  type: "BaseflowSeparation";
  years: number;
  method: "eckhardt" | "lyne_hollick" | "ukih";
  bfi: number;
  indices: Array<SeparationIndex>;
  series: Timeline;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface BorrowedWeather {
  type: "BorrowedWeather";
  basis: Basis;
  what: string;
  lender: string;
  modelled: boolean;
}

export interface Brief {
  said: Array<string>;
  playbook: string | null;
  intake: Record<string, boolean | number | string | null | Array<boolean | number | string | null>>;
  candidates: Array<number>;
  assumed: Record<string, string>;
  unused: Array<string>;
}

export interface BrokenForcing {
  type: "BrokenForcing";
  basis: Basis;
  start: string;
  end: string;
  days_left_out: number;
}

export interface Card {
  gauge: string | null;
  name: string;
  subtitle: string;
  lat: number;
  lon: number;
  notes: Array<string>;
  numbers: Array<Sentence>;
  findings: Array<Sentence>;
  limits: Array<Sentence>;
  figures: Array<Figure>;
  nearest: Array<GaugeLink>;
  credit: string;
}

export interface Catalogue {
  station_id: Array<string>;
  name: Array<string>;
  lat: Array<number>;
  lon: Array<number>;
  area_km2: Array<number | null>;
}

export interface Catchment {
  type: "Catchment";
  area_km2: number | null;
  dams: number | null;
  area_from: "gauge" | "geoglows" | "nldi" | "user" | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface CcmeResult {
  type: "CcmeResult";
  samples: number;
  wqi: number;
  category: "Excellent" | "Fair" | "Good" | "Marginal" | "Poor";
  f1: number;
  f2: number;
  f3: number;
  parameters: number;
  tests: number;
  failed_tests: number;
  findings: Array<ParameterFinding>;
  untested: Array<string>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface Check {
  name: string;
  passed: boolean;
  detail: string;
}

export interface ClimateMean {
  type: "ClimateMean";
  basis: Basis;
  variable: "evaporation" | "precipitation" | "temperature_mean";
  value: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface ClimateProjection {
  type: "ClimateProjection";
  models: number;
  change: number;
  lowest: number;
  highest: number;
  projections: Array<ModelProjection>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface ClimateSignal {
  type: "ClimateSignal";
  basis: Basis;
  rain: [number, number, number];
  warming_c: [number, number, number];
  baseline: Period;
  future: Period;
}

export interface Comment {
  id: string;
  revision: string;
  day: string;
  by: string;
  section: string;
  text: string;
  response: string | null;
  resolved_by: string;
  resolved_on: string | null;
}

export interface Context {
  years_by_variable: Record<string, number>;
  completeness_by_variable: Record<string, number>;
  area_km2: number | null;
  area_source: string;
  needs_area: boolean;
  river: string | null;
  donors: number;
  no_donors: string;
  flood_donors: number;
  flood_donor_years: number;
  dams: number | null;
  regulated: boolean;
  reanalysis: Station | null;
  no_reanalysis: string;
  rain: Station | null;
  weather: Station | null;
  evaporation: "given" | "hargreaves" | "oudin" | "penman_monteith" | null;
  temperature: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m" | null;
  water_balance: boolean;
  present_year: number;
  unreachable: Array<string>;
}

export interface ContradictedThreshold {
  type: "ContradictedThreshold";
  basis: Basis;
  years: Period;
  threshold: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface Control {
  revisions: Array<Revision>;
  comments: Array<Comment>;
  signatures: Array<Signature>;
}

export interface Critique {
  checks: Array<Check>;
  not_established: Array<string>;
}

export interface CropDemand {
  crop_mm: number;
  net_mm: number;
  gross_m3: number;
  peak_month: number | null;
  peak_month_mm_day: number;
  peak_month_m3s: number;
  dry_year_net_mm: number | null;
  dry_year_peak_m3s: number | null;
}

export interface CropMonth {
  month: number;
  days: number;
  reference_mm: number;
  crop_mm: number;
  effective_rain_mm: number;
  net_mm: number;
}

export interface CropSeason {
  planted: string;
  crop_mm: number;
  net_mm: number;
}

export interface CropWaterDemand {
  type: "CropWaterDemand";
  years: number;
  irrigated_months: Array<number>;
  crop: string;
  kc: [number, number, number];
  stage_days: [number, number, number, number];
  demand: CropDemand;
  months: Array<CropMonth>;
  seasons: Array<CropSeason>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface DataNeed {
  what: string;
  why: string;
  changes: string;
  without: Record<string, boolean | number | string | null | Array<boolean | number | string | null>> | null;
  grade: "established" | "indicative" | "not_established" | "screening" | null;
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

export interface DepthTrendMeaning {
  type: "DepthTrendMeaning";
  basis: Basis;
  deepening: boolean;
}

export interface DistributionComparison {
  type: "DistributionComparison";
  lmoments: LMoments;
  return_period: number;
  tests: Array<FitTest>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface DistributionTest {
  type: "DistributionTest";
  basis: Basis;
  kept: Array<string>;
  rejected: Array<string>;
}

export interface DonorBasin {
  id: string;
  name: string;
  distance_km: number;
  area_km2: number;
  dissimilarity: number;
  weight: number;
  may_be_nested: boolean;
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

export interface DroughtEvent {
  index: string;
  start: string;
  end: string;
  months: number;
  severity: number;
  lowest: number;
  lowest_month: string;
  ongoing: boolean;
}

export interface DroughtIndices {
  type: "DroughtIndices";
  years: number;
  completeness: number;
  evaporation: "hargreaves" | "oudin" | "penman_monteith" | "thornthwaite" | null;
  latest: Array<LatestIndex>;
  events: Array<DroughtEvent>;
  series: Timeline;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface DroughtPropagation {
  type: "DroughtPropagation";
  best: SpiCorrelation;
  correlations: Array<SpiCorrelation>;
  series: Timeline;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface DurationPoint {
  exceeded_pct: number;
  flow_m3s: number;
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

export interface EvaporationNormal {
  month: number;
  mm_day: number;
  total_mm: number;
}

export interface ExcludedFloods {
  type: "ExcludedFloods";
  basis: Basis;
  water_years: Array<number>;
  values: Array<number | null>;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
}

export interface Fallback {
  step: Step | null;
  branch: string | null;
}

export interface Figure {
  id: string;
  title: string;
  caption: string;
  x: Axis;
  y: Axis;
  series: Array<Series>;
}

export interface Finding {
  sentence: Sentence;
  step: string;
  basis: string;
}

export interface FitSpread {
  type: "FitSpread";
  basis: Basis;
  return_period: number;
  distributions: [string, string];
  share: number;
  too_wide: boolean;
}

export interface FitTest {
  estimator: "b17c" | "gev" | "gev_mle" | "glo" | "gno" | "gpa" | "gumbel" | "lp3" | "lp3_moments" | "pe3";
  p: number;
  correlation: number;
  value: number;
  lower: number;
  upper: number;
}

export interface Flashiness {
  type: "Flashiness";
  basis: Basis;
  value: number;
}

export interface FloodChange {
  type: "FloodChange";
  years: number;
  completeness: number;
  direction: "falling" | "none" | "rising";
  likelihood_ratio: number;
  p: number;
  chi_square_p: number;
  slope: number;
  slope_lower: number;
  slope_upper: number;
  return_period: number;
  parameters: Parameters;
  stationary_parameters: Parameters;
  by_year: Array<LevelInYear>;
  last_year_levels: Array<Level>;
  stationary_levels: Array<Level>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface FloodFit {
  estimator: "b17c" | "gev" | "gev_mle" | "glo" | "gno" | "gpa" | "gumbel" | "lp3" | "lp3_moments" | "pe3";
  parameters: Parameters;
  levels: Array<Level>;
}

export interface FloodFrequency {
  type: "FloodFrequency";
  years: number;
  informed_years: number;
  return_period: number;
  method: "b17c" | "gev" | "gev_mle" | "glo" | "gno" | "gpa" | "gumbel" | "lp3" | "lp3_moments" | "pe3";
  levels: Array<Level>;
  fits: Array<FloodFit>;
  design: Array<Level>;
  spread: number | null;
  largest_flood_chance: number | null;
  skew: number | null;
  low_outliers: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface FlowChange {
  statistic: "floods" | "low flows" | "mean flow";
  before: number;
  after: number;
  change: number;
  lowest: number;
  highest: number;
}

export interface FlowDuration {
  type: "FlowDuration";
  years: number;
  completeness: number;
  days: number;
  mean_m3s: number;
  q95_m3s: number;
  q50_m3s: number;
  q10_m3s: number;
  dry_share: number;
  curve: Array<DurationPoint>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface FlowOutlook {
  type: "FlowOutlook";
  source: string;
  station_id: string;
  peak_m3s: number;
  return_flows_m3s: Record<string, number>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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
}

export interface FlowSignatures {
  type: "FlowSignatures";
  years: number;
  signatures: RegimeSignatures;
  runoff_mm: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface FlyTo {
  type: "fly_to";
  name: string;
  detail: string;
  box: [west: number, south: number, east: number, north: number];
  gauge: string | null;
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

export interface Found {
  station: Station;
  place: string | null;
  distance_km: number | null;
}

export interface Gate {
  check: string;
  path: string;
  value: number | null;
  against: string;
  label: string;
  unit: string;
  advisory: boolean;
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

export interface GaugeNote {
  type: "GaugeNote";
  basis: Basis;
  note: string;
}

export interface Gr4jCalibration {
  type: "Gr4jCalibration";
  objective: "kge" | "log_nse" | "nse";
  parameters: Gr4jParameters;
  annual_snow_mm: number | null;
  calibration: RunoffSkill;
  validation: RunoffSkill | null;
  acceptable: Array<Gr4jParameters>;
  flows: Timeline | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Gr4jParameters {
  x1: number;
  x2: number;
  x3: number;
  x4: number;
  ctg: number | null;
  kf: number | null;
}

export interface Gr4jSimulation {
  type: "Gr4jSimulation";
  skill: RunoffSkill | null;
  flows: Timeline;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface GrassReferenceAssumed {
  type: "GrassReferenceAssumed";
  basis: Basis;
}

export interface GroundwaterIndex {
  type: "GroundwaterIndex";
  latest: LatestIndex;
  events: Array<DroughtEvent>;
  series: Timeline;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface GroundwaterRecharge {
  type: "GroundwaterRecharge";
  recharge_mm: number;
  rises_only_mm: number;
  tolerance_m: number;
  years: Array<RechargeYear>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface GroundwaterTrend {
  type: "GroundwaterTrend";
  years: number;
  completeness: number;
  direction: "falling" | "none" | "rising";
  slope: number;
  slope_lower: number;
  slope_upper: number;
  p: number;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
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

export interface Inventory {
  recon: SiteAssessment;
  tables: Array<TableNote>;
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

export interface IrrigationQualityResult {
  type: "IrrigationQualityResult";
  restriction: "none" | "severe" | "slight to moderate";
  sar: number | null;
  sodium_percent: number | null;
  rsc_meq_l: number | null;
  unrated: Array<string>;
  samples: Array<IrrigationSample>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface IrrigationSample {
  sample: string;
  date: string | null;
  sar: number | null;
  sodium_percent: number | null;
  rsc_meq_l: number | null;
  restriction: "none" | "severe" | "slight to moderate" | null;
  salinity: "none" | "severe" | "slight to moderate" | null;
  infiltration: "none" | "severe" | "slight to moderate" | null;
  sodium: "none" | "severe" | "slight to moderate" | null;
  chloride: "none" | "severe" | "slight to moderate" | null;
  boron: "none" | "severe" | "slight to moderate" | null;
  nitrate: "none" | "severe" | "slight to moderate" | null;
  bicarbonate: "none" | "severe" | "slight to moderate" | null;
}

export interface LMoments {
  l1: number;
  l2: number;
  t3: number;
  t4: number;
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

export interface LatestIndex {
  index: string;
  month: string;
  value: number;
  dryness: "extremely dry" | "extremely wet" | "moderately dry" | "moderately wet" | "near normal" | "severely dry" | "very wet";
}

export interface LeftOut {
  day: string;
  value: number;
  flag: string;
}

export interface Level {
  return_period: number;
  value: number;
  lower: number;
  upper: number;
}

export interface LevelInYear {
  year: number;
  value: number;
  lower: number;
  upper: number;
}

export interface ListTools {
  type: "ListTools";
  table: TableRef;
  entries: Record<string, Record<string, Entry>>;
}

export interface LowFlowContext {
  type: "LowFlowContext";
  years: number;
  completeness: number;
  q95_m3s: number;
  q50_m3s: number;
  q10_m3s: number;
  bfi: number | null;
  seven_q_ten_m3s: number | null;
  recent_percentile: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface LowFlowDrift {
  type: "LowFlowDrift";
  basis: Basis;
  days: number;
  direction: "falling" | "rising";
}

export interface LowFlowFrequency {
  type: "LowFlowFrequency";
  years: number;
  zero_years: number;
  days: number;
  year_start_month: number;
  design: LowFlowLevel;
  levels: Array<LowFlowLevel>;
  parameters: Parameters | null;
  minima: Array<LowFlowYear>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface LowFlowLevel {
  return_period: number;
  value: number;
  lower: number;
  upper: number;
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

export interface LowFlowYear {
  year: number;
  flow_m3s: number;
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

export interface MannKendall {
  s: number;
  variance: number;
  z: number;
  p: number;
  slope: number;
  slope_lower: number;
  slope_upper: number;
  intercept: number;
}

export interface MapAnswer {
  actions: Array<FlyTo>;
  choices: Array<FlyTo>;
  unread: Array<string>;
  line: string;
  who: string;
  prompt: Prompt | null;
}

export interface Marginal {
  type: "Marginal";
  basis: Basis;
  because: string;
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

export interface ModelProjection {
  model: string;
  rain: number;
  warming_c: number;
  changes: Record<string, number>;
}

export interface ModelReply {
  model: string;
  text: string | null;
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

export interface ModelledRiver {
  type: "ModelledRiver";
  source: string;
  station_id: string;
  mean_m3s: number;
  q95_m3s: number;
  ratio: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Nearby {
  station: Station;
  distance_km: number;
}

export interface Neighbour {
  id: string;
  distance_km: number;
  direction: "falling" | "none" | "rising";
  p: number;
}

export interface NeighbourComparison {
  type: "NeighbourComparison";
  neighbours: Array<Neighbour>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface NeighbourTrends {
  type: "NeighbourTrends";
  basis: Basis;
  gauges: number;
  rising: number;
  falling: number;
  radius_km: number;
}

export interface NoResult {
  type: "NoResult";
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface NsfResult {
  type: "NsfResult";
  wqi: number;
  category: "Bad" | "Excellent" | "Good" | "Medium" | "Very bad";
  sub_indices: Array<NsfSubIndex>;
  samples: Array<NsfSample>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface NsfSample {
  sample: string;
  date: string | null;
  wqi: number;
  category: "Bad" | "Excellent" | "Good" | "Medium" | "Very bad";
}

export interface NsfSubIndex {
  parameter: string;
  value: number;
  unit: string;
  sub_index: number;
  weight: number;
}

export interface OffGauge {
  type: "OffGauge";
  basis: Basis;
  distance_km: number;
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

export interface OpenPoint {
  type: "OpenPoint";
  lat: number;
  lon: number;
}

export interface Origin {
  agency: string;
  licence: string;
  modelled: boolean;
  served: string;
}

export interface PackIndex {
  providers: Record<string, Provider>;
  stations: Array<Station>;
}

export interface ParameterFinding {
  parameter: string;
  unit: string;
  lower: number | null;
  upper: number | null;
  tests: number;
  failed: number;
  undecided: number;
  non_detects: number;
  worst: number | null;
  worst_bound: "" | "<" | ">";
  worst_sample: string | null;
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

export interface Parameters {
  location: number;
  scale: number;
  shape: number;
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

export interface PeaksOverThreshold {
  type: "PeaksOverThreshold";
  years: number;
  threshold: number;
  separation_days: number;
  rate: number;
  return_period: number;
  parameters: Parameters;
  levels: Array<Level>;
  peaks: Array<ThresholdPeak>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Period {
  first_year: number;
  last_year: number;
}

export interface Pettitt {
  k: number;
  last_year_before: number;
  p: number;
}

export interface Plan {
  type: "Plan";
  rationale: string;
  steps: Array<StepStatus>;
  assumptions: Array<string>;
}

export interface PointClimate {
  type: "PointClimate";
  source: string;
  station_id: string;
  precipitation_mm: number;
  evaporation_mm: number;
  temperature_c: number;
  aridity: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface PoolHeterogeneity {
  type: "PoolHeterogeneity";
  basis: Basis;
  gauges: number;
  station_years: number;
  h: number;
  verdict: "acceptably homogeneous" | "definitely heterogeneous" | "possibly heterogeneous";
}

export interface PooledGauge {
  id: string;
  name: string;
  years: number;
  mean: number;
  l_cv: number;
  l_skewness: number;
  l_kurtosis: number;
}

export interface PooledGrowthCurve {
  type: "PooledGrowthCurve";
  return_period: number;
  distribution: "gev" | "glo" | "gno" | "gpa" | "pearson3";
  parameters: Parameters;
  heterogeneity: number;
  goodness_of_fit: Record<string, number>;
  correlation: number;
  station_years: number;
  index_flood: number | null;
  growth: Array<Level>;
  levels: Array<Level>;
  gauges: Array<PooledGauge>;
  donor_count: number;
  design: Array<Level>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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
  role: "brief" | "map";
  text: string;
  schema: string;
}

export interface Provider {
  origin: Origin;
  water_year_month: number;
  listed: number;
  extent: [west: number, south: number, east: number, north: number] | null;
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
  why: string;
  options: Array<string>;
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

export interface RechargeYear {
  water_year: number;
  recharge_mm: number;
  rises_only_mm: number;
}

export interface RecordHeld {
  type: "RecordHeld";
  basis: Basis;
  variable: string;
  values: number;
  first: string;
  last: string;
}

export interface RecordWithheld {
  type: "RecordWithheld";
  basis: Basis;
  nested: number;
}

export interface ReferenceEvaporation {
  type: "ReferenceEvaporation";
  method: "hargreaves" | "oudin" | "penman_monteith" | "thornthwaite";
  step: string;
  mean_mm_day: number;
  annual_mm: number | null;
  normals: Array<EvaporationNormal>;
  series: Timeline;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface RegimeSignatures {
  mean_m3s: number;
  q5_m3s: number;
  q50_m3s: number;
  q95_m3s: number;
  variation: number;
  duration_slope: number | null;
  baseflow_index: number;
  flashiness: number;
  high_flow_days: number | null;
  high_spell_days: number | null;
  low_flow_days: number;
  low_spell_days: number | null;
  dry_share: number;
  half_flow_day: number | null;
}

export interface RegionalFlood {
  type: "RegionalFlood";
  return_period: number;
  donor_count: number;
  years: number;
  area_km2: number;
  index_flood: number;
  heterogeneity: number;
  flood_m3s: number;
  design: Array<Level>;
  levels: Array<Level>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface RegionalSignatures {
  type: "RegionalSignatures";
  area_km2: number;
  donor_count: number;
  tested: number;
  flow_m3s: number;
  skill: number;
  estimates: Array<SignatureEstimate>;
  donors: Array<DonorBasin>;
  day_reliability: number | null;
  day_reliability_band: Interval | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Regulation {
  type: "Regulation";
  basis: Basis;
  dams: number;
  storage_days: number;
  regulated: boolean;
}

export interface Reply {
  kind: "answer" | "declined" | "plan" | "questions" | "report";
  text: string;
  payload: Question | Plan | Answer | null;
  who: string;
  prompt: Prompt | null;
}

export interface Report {
  sections: Array<Section>;
  footer: string;
  written_by: Record<string, string>;
  dropped: Array<DroppedSentence>;
}

export interface ReserveBranch {
  branch: string;
  steps: Array<Step>;
  answer_step: string;
  answer_fact: string;
  caveats: Array<string>;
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

export interface Revision {
  letter: string;
  day: string;
  by: string;
  change: string;
  before: string;
  after: string;
  grade: "established" | "indicative" | "not_established" | "screening";
  digest: string;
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
}

export interface RunTool {
  type: "RunTool";
  table: TableRef;
  tool: string;
  entries: Record<string, Entry>;
}

export interface RunoffModelFit {
  type: "RunoffModelFit";
  basis: Basis;
  stage: "calibration" | "simulation" | "validation";
  skill: RunoffSkill;
  objective: "kge" | "log_nse" | "nse";
  verdict: "adequate" | "failed" | "poor";
}

export interface RunoffScenario {
  type: "RunoffScenario";
  scenario: Scenario;
  change: number;
  changes: Array<FlowChange>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface SaveSeries {
  type: "SaveSeries";
  run: RunTool;
  name: string;
}

export interface Say {
  type: "Say";
  site: Site;
  workspace: Workspace | null;
  words: string;
  model: ModelReply | null;
}

export interface ScaledWeather {
  type: "ScaledWeather";
  basis: Basis;
}

export interface Scenario {
  rain_pct: number;
  warming_c: number;
  evaporation_pct: number;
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

export interface SeasonsRemoved {
  type: "SeasonsRemoved";
  basis: Basis;
  years: number;
  thin_years: number;
}

export interface Section {
  id: string;
  title: string;
  text: string;
  written_by: string;
}

export interface Sentence {
  fact: NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld;
  text: string;
  label: string;
  figure: string;
  detail: string;
}

export interface SeparationIndex {
  method: "eckhardt" | "lyne_hollick" | "ukih";
  bfi: number;
  days: number;
}

export interface Series {
  mark: "band" | "dashed" | "line" | "points";
  label: string;
  ink: "main" | "observed" | "second";
  x: Array<number | null>;
  y: Array<number | null>;
  upper: Array<number | null>;
}

export interface Signature {
  role: "approved" | "checked" | "prepared";
  name: string;
  day: string;
  revision: string;
}

export interface SignatureEstimate {
  signature: string;
  value: number;
  lower: number;
  upper: number;
  skill: number;
  skill_with_nested: number;
  median_error: number;
  observed: number | null;
}

export interface SimilarBasins {
  type: "SimilarBasins";
  area_km2: number;
  candidates: number;
  donor_count: number;
  donors: Array<DonorBasin>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Site {
  lat: number | null;
  lon: number | null;
  gauge: string | null;
}

export interface SiteAssessment {
  type: "SiteAssessment";
  lat: number | null;
  lon: number | null;
  name: string;
  problem: string | null;
  station: Station | null;
  gauge: string | null;
  withheld: Station | null;
  records: Record<string, SiteRecord>;
  context: Context;
  methods: Record<string, Standing>;
  nearest: Array<Nearby>;
  flood_years: number;
  flood_water_years: Array<number>;
  flood_method: string | null;
  summary: string;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface SiteRecord {
  id: string;
  station: Station;
  distance_km: number | null;
  variable: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m" | null;
  step: "day" | "irregular" | "month" | "water_year";
  count: number;
  years: number;
  completeness: number;
  first_year: number | null;
  last_year: number | null;
  fault: string;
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

export interface SpiCorrelation {
  timescale: number;
  lag: number;
  correlation: number;
  pairs: number;
}

export interface Standing {
  verdict: "defensible" | "marginal" | "not_defensible";
  reason: string;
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

export interface StationAnalysis {
  type: "StationAnalysis";
  years: number;
  completeness: number;
  trend: MannKendall | null;
  trend_p: number | null;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface StationsFound {
  type: "StationsFound";
  stations: Array<Found>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Step {
  id: string;
  tool: string;
  rationale: string;
  arguments: Record<string, boolean | number | string | null | Array<boolean | number | string | null | Record<string, boolean | number | string | null>>>;
  method: string | null;
  expects: Array<Gate>;
  depends_on: Array<string>;
  optional: boolean;
  fallback: Fallback | "stop" | null;
}

export interface StepRun {
  status: StepStatus;
  result: NoResult | StationAnalysis | Anywhere | SiteAssessment | BaseflowSeparation | Gr4jCalibration | CcmeResult | ClimateProjection | DistributionComparison | CropWaterDemand | Catchment | DroughtIndices | DroughtPropagation | StationsFound | FloodChange | FloodFrequency | FlowDuration | FlowOutlook | FlowSignatures | Timeseries | GroundwaterIndex | GroundwaterRecharge | GroundwaterTrend | Hydrograph | IrrigationQualityResult | LowFlowContext | LowFlowFrequency | ModelledRiver | NeighbourComparison | NsfResult | PeaksOverThreshold | PointClimate | PooledGrowthCurve | ReferenceEvaporation | RegionalFlood | RegionalSignatures | RunoffScenario | SimilarBasins | Gr4jSimulation | SupplyReliability | TrendTest | WaterBalance | WhoScreenResult | null;
  step: Step;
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

export interface Study {
  playbook: string;
  branch: string;
  author: string;
  question: string;
  place: string;
  site: Site;
  intake: Record<string, boolean | number | string | null | Array<boolean | number | string | null>>;
  seed: number;
  objective: string;
  rationale: string;
  steps: Array<Step>;
  answer_step: string;
  answer_fact: string;
  ceiling: "established" | "indicative" | "not_established" | "screening";
  reserves: Array<ReserveBranch>;
  assumptions: Array<string>;
  notes: Array<string>;
  wants: Array<DataNeed>;
  caveats: Array<string>;
  citations: Array<string>;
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

export interface SupplyReliability {
  type: "SupplyReliability";
  years: number;
  completeness: number;
  demand_m3s: number;
  hands_off_m3s: number;
  share: number;
  flow_needed_m3s: number;
  day_reliability: number;
  year_reliability: number;
  volume_reliability: number;
  by_year: Array<SupplyYear>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface SupplyTerms {
  demand_m3s: number;
  hands_off_m3s: number;
  share: number;
  season: string;
}

export interface SupplyYear {
  year: number;
  days: number;
  days_short: number;
  longest_shortfall_days: number;
  supplied: number;
}

export interface Table {
  title: string;
  columns: Array<string>;
  rows: Array<Array<string>>;
}

export interface TableNote {
  name: string;
  holds: Array<string>;
  understood: Array<string>;
  qa: Array<string>;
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

export interface TestedYear {
  year: number;
  value: number;
}

export interface ThresholdPeak {
  date: string;
  value: number;
}

export interface Timeline {
  dates: Array<string>;
  columns: Record<string, Array<number | null>>;
}

export interface Timeseries {
  type: "Timeseries";
  variable: "annual_peak" | "cloud_cover" | "conductivity" | "discharge" | "dissolved_oxygen" | "evaporation" | "groundwater_depth" | "groundwater_level" | "humidity_max" | "humidity_min" | "precipitation" | "runoff" | "solar_radiation" | "stage" | "sunshine" | "temperature_max" | "temperature_mean" | "temperature_min" | "value" | "vapour_pressure" | "water_balance" | "water_temperature" | "wind_speed" | "wind_speed_10m";
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  count: number;
  start: string;
  end: string;
  series: Timeline;
  flags: Array<string>;
  left_out: Array<LeftOut>;
  credit: string;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface TrendTest {
  type: "TrendTest";
  z: number;
  p: number;
  slope: number;
  hamed_rao_z: number | null;
  hamed_rao_p: number | null;
  variance_ratio: number;
  direction: "falling" | "none" | "rising";
  s: number;
  slope_lower: number;
  slope_upper: number;
  unit: "" | "%" | "MJ/m\u00b2" | "h" | "kPa" | "km\u00b2" | "m" | "m/s" | "meq/l" | "mg/l" | "mm" | "m\u00b3" | "m\u00b3/s" | "\u00b0C" | "\u00b5S/cm";
  pettitt: Pettitt;
  series: Array<TestedYear>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Turn {
  reply: Reply;
  workspace: Workspace;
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

export interface WaterBalance {
  type: "WaterBalance";
  years: number;
  precipitation_mm: number;
  surplus_mm: number;
  recent_surplus_mm: number;
  direction: "falling" | "none" | "rising";
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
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

export interface WhoScreenResult {
  type: "WhoScreenResult";
  samples: number;
  exceeded: Array<string>;
  tested: Array<string>;
  untested: Array<string>;
  findings: Array<ParameterFinding>;
  facts: Array<NotEstablished | Marginal | LowOutliers | SkewUsed | HistoricInformation | IntervalPeaks | AssumedThreshold | ContradictedThreshold | UninformedYears | OmittedPeaks | DoubtfulDamFailures | SkewAtFloor | CurveBelowRecord | CatchmentArea | Regulation | OffGauge | Trend | NeighbourTrends | ChangePoint | DepthTrendMeaning | YearsTested | FloodShift | FloodInYear | IndependentPeaks | GrowthFactor | PoolHeterogeneity | DroughtStatus | DroughtVerdict | IndexDivergence | DroughtCount | WorstDrought | UnindexedMonths | PartMonthsOfRain | InterpolatedHeads | DriftingHeads | GroundwaterResponse | ResponseAtSearchLimit | MeanRecharge | RechargeAssumptions | SparseDips | MeanEvaporation | PeakEvaporation | EstimatedWeather | SeaLevelAssumed | TemperatureOnly | BorrowedWeather | SeasonalIrrigation | PeakIrrigation | DryYearIrrigation | TabulatedStages | GrassReferenceAssumed | RainNotCounted | WaterNotCounted | BestMatch | ReturnLevel | DistributionTest | FitSpread | LargestFlood | DailyMeansOnly | IncompleteYears | HistoricFloods | QualifiedPeaks | ExcludedFloods | RecentFloodsOnly | WaterTableTrend | SeasonsRemoved | WaterSurplus | SoilStoreAssumed | MeanFlow | FlowPercentile | RecentFlow | DryDays | LowFlowQuantile | LowFlowYears | LowFlowDrift | LowFlowSkew | GaugeNote | BaseflowIndex | Flashiness | SupplyMet | WorstSupplyYear | ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak | CcmeIndex | NsfIndex | DrinkingWaterScreen | GuidelineMissed | SampledScope | SampleWindow | UnknownParameters | IrrigationRestriction | IrrigationHazard | UnratedHazards | IrrigationPh | SodiumRatio | RunoffModelFit | ModelledFlow | ParameterRangeOnly | UnvalidatedModel | BrokenForcing | UncheckedCatchmentSize | FlowResponse | ProjectedChange | ClimateSignal | RaisedEvaporation | ScaledWeather | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed | TransferTested | TransferredFlood | DonorsChosen | TransferredSignature | TransferredSupply | DonorYears | RecordWithheld>;
  figures: Array<Figure>;
  tables: Array<Table>;
}

export interface Workspace {
  site: Site;
  brief: Brief;
  study: Study | null;
  runs: Array<StepRun>;
  id: string;
  declined: string;
  inventory: Inventory | null;
  findings: Array<Finding>;
  decision: Decision | null;
  sensitivity: Array<Alternative>;
  report: Report | null;
  critique: Critique | null;
  desk: Control;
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
  workspace: Workspace;
  pictures: Record<string, string>;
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
