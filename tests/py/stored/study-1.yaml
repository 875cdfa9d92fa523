format: 1
aquascope: 0.1.0
study:
  playbook: flood_risk
  branch: at_site
  author: playbook
  question: 50-year design flood
  place: fish-river.csv
  site:
    lat: null
    lon: null
    gauge: upload/fish-river.csv
  intake:
    decision: design flow
    return_period: 50.0
  seed: 1
  objective: Estimate the 50-year flood at fish-river.csv
  rationale: The study uses your table fish-river.csv. Its 31 annual floods support return periods of up to 93 years without
    borrowing from other rivers.
  steps:
  - id: s1
    tool: analyze_station
    rationale: Take each water year's highest flow, and test the series for a trend, which a frequency fit assumes away.
    arguments:
      source: upload
      station_id: fish-river.csv
      exclude_years: []
      last_years: null
    method: trend_mann_kendall
    expects:
    - check: min_years
      path: years
      value: 20.0
    - check: min_completeness
      path: completeness
      value: 0.8
      advisory: true
    - check: stationary
      path: trend_p
      value: 0.05
      advisory: true
  - id: s2
    tool: flood_frequency
    rationale: Fit two distributions to the annual floods, and read the 50-year flood from each with its own interval. The
      first leads and the second checks it.
    arguments:
      source: upload
      station_id: fish-river.csv
      return_period: 50.0
      method: gev
      water_year_start: null
      thresholds: []
      skew: null
      regional_skew: null
      regional_skew_mse: null
      low_outlier_threshold: null
      seed: 1
      exclude_years: []
      last_years: null
    method: at_site_flood_frequency
    expects:
    - check: max_return_period_factor
      path: years
      value: 3.0
      against: return_period
    - check: ci_finite
      path: design
      value: 1.0
    - check: spread_within
      path: spread
      value: 0.25
    - check: fits_largest_flood
      path: largest_flood_chance
      value: 0.01
      advisory: true
    depends_on:
    - s1
  answer_step: s2
  answer_fact: ''
  ceiling: established
  reserves: []
  assumptions: []
  notes: []
  wants: []
  caveats:
  - The estimate takes future floods to be like past ones. It carries no allowance for climate change or for development upstream.
    There is no settled way to make one (Wasko et al., 2024), so add the allowance that applies where you work.
  - The intervals cover sampling error only. They leave out error in the gauge's rating, which is greatest in large floods,
    and the choice of distribution.
  citations:
  - Gustard, A. and Demuth, S., editors (2008). Manual on Low-flow Estimation and Prediction. WMO-No. 1029, World Meteorological
    Organization.
  - 'Hosking, J. R. M. (1990). L-moments: analysis and estimation of distributions using linear combinations of order statistics.
    Journal of the Royal Statistical Society B, 52(1), 105–124.'
  - 'Hosking, J. R. M. and Wallis, J. R. (1997). Regional Frequency Analysis: An Approach Based on L-Moments. Cambridge University
    Press.'
  - Mann, H. B. (1945). Nonparametric tests against trend. Econometrica, 13(3), 245–259.
  - Sen, P. K. (1968). Estimates of the regression coefficient based on Kendall's tau. Journal of the American Statistical
    Association, 63(324), 1379–1389.
  - Wasko, C., Westra, S., Nathan, R. and others (2024). A systematic review of climate change science relevant to Australian
    design flood estimation. Hydrology and Earth System Sciences, 28(5), 1251–1285.
outcome:
  answer: The 50-year peak flow at fish-river.csv is 541 m³/s by GEV (90 % interval 426 to 1,350 m³/s).
  grade: indicative
  numbers:
    basis.period.first_year: 1995.0
    basis.period.last_year: 2025.0
    return_period: 50.0
    value: 541.1025944121839
    interval.lower: 426.2067139542502
    interval.upper: 1352.3400047403807
    interval.confidence: 0.9
  steps:
  - id: s1
    state: passed
    gates:
    - check: min_years
      value: 31.0
      verdict: passed
    - check: min_completeness
      value: 1.0
      verdict: passed
    - check: stationary
      value: 0.9457970432721066
      verdict: passed
  - id: s2
    state: passed
    gates:
    - check: max_return_period_factor
      value: 1.6129032258064515
      verdict: passed
    - check: ci_finite
      value: 1.0
      verdict: passed
    - check: spread_within
      value: 0.03455047461478955
      verdict: passed
    - check: fits_largest_flood
      value: 0.5270586297488654
      verdict: passed
data: study-1.data.json
inputs:
- call: upload(fish-river.csv)
  sha256: 0ab26fecb247ca36389a3e1bdc4fc1bd20b502080a874c81db0d0c8d2d58cc4e
