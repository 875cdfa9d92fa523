id: flood_change
title: Change in floods
problem: flood_change
variable: floods

keywords:
  - flood|floods|flooding|peak|peaks ... changed|changing|shifted
  - change|changes|shift|shifts in ... flood*|peak|peaks
  - changing flood*
  - change point|points
  - changepoint*
  - step change
  - non stationar*
  - nonstationar*
  - flood|floods ... stationary
  - over threshold
  - did|has|have ... ... reduce|reduced|alter|altered|change flood*
  - did|has|have ... ... reduce|reduced|alter|altered|change the flood*
unless: [climate change, by 20*|2100]

intake:
  - name: return_period
    label: return period
    type: float
    unit: years
    above: 1.1
    at_most: 10000
    reads: return_period
  - { name: last_years, label: period, type: int, unit: years, above: 0, at_most: 2000, reads: last_years }
  - name: since_year
    label: first year
    type: int
    above: 0
    at_most: 2400
    reads: since_year
    when: [{ path: intake.last_years, op: exists, value: false }]
    implies: { last_years: null }
  - { name: area_km2, label: catchment area, type: float, unit: km², above: 0, cues: [catchment*, basin*, drain*] }

declines:
  - when: [{ path: derived.flood_years, op: "<", value: 10 }]
    say: >-
      {{ derived.summary }} A test for change takes at least 10 annual floods, and the study has
      {{ derived.flood_years }}.
    needs:
      what: Daily flows or annual peaks at the site, for 40 years if possible
      why: A change cannot be borrowed from another river, nor read from a model.
      changes: The floods could be tested for a trend and a step.
  - when:
      - { path: derived.flood_years, op: ">=", value: 20 }
      - { path: derived.return_period_beyond_cap, op: "==", value: true }
    say: >-
      The {{ derived.flood_years }} annual floods of {{ site.name }} support return periods of up to
      {{ derived.return_period_cap }} years. Ask about a more common flood.

steps:
  - id: catchment
    tool: describe_catchment
    when: [{ path: site.lat, op: exists }]
    rationale: Find the area that drains to the gauge, and any reservoirs that could have altered its floods.
    arguments: { lat: "{{ site.lat }}", lon: "{{ site.lon }}", gauge: "{{ derived.site_gauge }}" }
  - id: trend
    tool: trend_test
    method: trend_mann_kendall
    rationale: Test the annual floods for a steady trend, allowing for serial correlation, and for a step in one year.
    arguments: { source: "{{ station.source }}", station_id: "{{ station.station_id }}", statistic: maximum }
    expects: [{ check: at_least, path: series, value: 20, label: Annual floods, advisory: true }]
  - id: threshold
    tool: peaks_over_threshold
    method: peaks_over_threshold
    optional: true
    station_variable: discharge
    rationale: Fit every independent flood above a threshold, as a second view of the record that uses more of it.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      return_period: "{{ intake.return_period }}"
    expects: [{ check: min_years, value: 10 }, { check: ci_finite, path: levels }]
  - id: neighbours
    tool: neighbour_trends
    optional: true
    when: [{ path: site.lat, op: exists }]
    rationale: Put the same trend test to the nearest gauges, to tell a change of the region from one of this river.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      lat: "{{ site.lat }}"
      lon: "{{ site.lon }}"

branches:
  - id: recent
    when: [{ path: intake.last_years, op: exists }]
    objective: Test whether the floods at {{ site.name }} have changed in the last {{ intake.last_years }} years of record
    rationale: >-
      {{ derived.summary }} The {{ derived.flood_years }} annual floods of that period are tested for a steady rise or
      fall. The tests for a step and of a moving flood curve take the whole record, so ask with no period for those.
    steps:
      - catchment
      - id: recent_trend
        tool: analyze_station
        method: trend_mann_kendall
        rationale: Take each water year's highest flow, test the series with Mann-Kendall, and size any change by Sen's slope.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          last_years: "{{ intake.last_years }}"
        expects:
          - { check: min_years, advisory: true }
          - { check: min_completeness, advisory: true }
          - { check: not_empty, path: trend, label: Trend test }

  - id: at_site
    when: [{ path: derived.flood_years, op: ">=", value: 20 }]
    objective: Test whether the floods at {{ site.name }} have changed, and by how much
    rationale: >-
      {{ derived.summary }} Its {{ derived.flood_years }} annual floods are enough to set a flood curve that moves with
      time against one that stands still.
    answer_step: moving
    steps:
      - catchment
      - trend
      - id: moving
        tool: flood_change
        method: gev_with_trend
        rationale: Fit a GEV with a trend and a stationary one, and test whether the trend earns its place.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          return_period: "{{ intake.return_period }}"
        expects:
          - { check: min_years }
          - { check: min_completeness, advisory: true }
          - { check: max_return_period_factor }
          - { check: ci_finite, path: last_year_levels }
        fallback: { branch: short_record }
      - threshold
      - neighbours

  - id: short_record
    objective: Test whether the floods at {{ site.name }} have changed
    rationale: >-
      {{ derived.summary }} Its {{ derived.flood_years }} annual floods allow a test by ranks, but no flood curve that
      moves with time.
    grade: indicative
    answer_step: trend
    steps: [catchment, trend, threshold, neighbours]

caveats:
  - >-
    The tests say whether the floods have changed, not why. A new rating, a dam or a town upstream can look the same as
    a change of climate.
  - A trend describes the years of record. It is no forecast, and no ground for lowering a design flood.
  - Floods come in rich and poor decades, so a change of moderate size can be missed, or seen where there is none.
  - when: [{ path: station.note, op: exists }]
    say: "{{ station.note }}"
