id: drought_status
title: State of drought
problem: drought_status
variable: precipitation
keywords: [drought*, spi, spei, dry spell*, how dry, unusually dry, drier than usual|normal, rainfall deficit*]
hints: [dry, restriction*, hosepipe, "!stay*|keep*|kept ... dry"]
out_of_scope:
  - topic: one past drought
    words:
      - the|in|of|during|was 18*|19*|200*|201*|2020|2021|2022|2023|2024|2025
      - last spring|summer|autumn|winter
    unless: [now|current*|today|worst|km*|sq|square]
  - topic: forecasts
    words:
      [forecast*|outlook, when will, will ... ... end|continue|last|break|worsen, next week|month|year|summer|winter]
  - topic: a trend in droughts
    words: [trend*, more|less frequent*|common, droughts ... getting|becoming|increas*]
  - topic: a drought of a given rarity
    words: [10|20|25|50|100|200|500 year drought]

intake:
  - name: period
    label: period
    type: choice
    options: [now, last 3 months, last 12 months, whole record]
    default: now
    ask: Which period is the question about?
    why: Three dry months stress crops and soils. It takes about a year to draw down rivers and aquifers.
    words:
      whole record: [whole record, history, historic*, worst, past droughts, how often]
      last 3 months: [last|past 3|three months, this season|spring|summer|autumn|winter]
      last 12 months: [last|past 12|twelve months, last|past|this year]
      now: [now, current*, today, at present, at the moment]
  - name: decision
    label: purpose
    type: choice
    options: [drought restrictions, irrigation planning, situation report]
    ask: What is being decided?
    why: The numbers are the same, and the report says which of them that decision should heed.
    words:
      drought restrictions: [restriction*, hosepipe]
      irrigation planning: [irrigat*]
      situation report: [situation report]
  - name: timescales
    label: timescales
    type: list
    unit: months
    default: [1, 3, 12]
    above: 0
    at_most: 48
    cues: [spi, spei, timescale*]
  - { name: area_km2, label: catchment area, type: float, unit: km², above: 0, cues: [catchment, drain*, basin] }
  - name: flash_drought
    label: flash drought
    type: bool
    words: { "true": [flash drought*, last|past|this week|fortnight, last|past ... weeks|days, weekly] }

declines:
  - when: [{ path: intake.flash_drought, op: "==", value: true }]
    say: >-
      A flash drought builds over a few weeks and shows first in soil moisture. These indices are monthly, and would
      miss it or see it late. Ask about the last 3 months for the nearest that they can say.
  - when:
      - { path: derived.precipitation_years, op: "<", value: 20 }
      - { path: context.reanalysis, op: exists, value: false }
      - { path: derived.discharge_years, op: "<", value: 10 }
      - { path: derived.groundwater_years, op: "<", value: 10 }
    say: >-
      {{ summary }} A drought index needs 20 complete years of rain, and has
      {{ derived.precipitation_years }} to go on. {{ context.no_reanalysis }}
    needs:
      what: Daily or monthly rain, for 20 years or more
      why: A drought is a departure from the usual, and it takes that long to know the usual.
      changes: It gives the SPI, and with temperatures the SPEI too.

steps:
  - id: indices
    tool: drought_indices
    method: spi
    rationale: >-
      Rank the rain of the latest months against the same months of other years (SPI), and likewise the rain less
      evaporation (SPEI) where there are temperatures.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      timescales: "{{ intake.timescales }}"
      period: "{{ intake.period }}"
      weather_from: "{{ context.weather.id }}"
      lat: "{{ lat }}"
      as_of_year: "{{ context.present_year }}"
    expects:
      - { check: min_years, value: 20 }
      - { check: min_years, value: 30, label: Record long enough for the classes, advisory: true }
      - { check: min_completeness, advisory: true }
  - id: warming
    tool: trend_test
    optional: true
    when: [{ path: context.temperature, op: exists }]
    rationale: Test the temperature for a trend, which would pull the SPEI away from the SPI.
    arguments:
      source: "{{ context.weather.source }}"
      station_id: "{{ context.weather.station_id }}"
      variable: "{{ context.temperature }}"
  - id: river
    tool: low_flow_context
    method: flow_percentile_class
    station_variable: discharge
    optional: true
    when: [{ path: records.discharge, op: exists }]
    rationale: See whether the drought has reached the flow at {{ station.name }}.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      area_km2: "{{ intake.area_km2 }}"
      as_of_year: "{{ context.present_year }}"
  - id: well
    tool: groundwater_index
    method: sgi
    station_variable: groundwater_level
    optional: true
    when: [{ path: records.groundwater_level, op: exists }]
    rationale: See whether the drought has reached the water table at {{ station.name }}.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      as_of_year: "{{ context.present_year }}"
  - id: lag
    tool: drought_propagation
    method: drought_propagation
    station_variable: groundwater_level
    optional: true
    when: [{ path: records.groundwater_level, op: exists }]
    rationale: Find how many months a lack of rain takes to show in the well.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      rain_from: "{{ context.rain.id }}"

branches:
  - id: gauge_indices
    when: [{ path: derived.precipitation_years, op: ">=", value: 30 }, { path: context.weather, op: exists }]
    objective: Judge the drought at {{ name }} ({{ intake.period }})
    rationale: >-
      {{ summary }} Its {{ derived.precipitation_years }} years set the usual rain, and {{ context.weather.name }} gives
      the evaporation.
    steps: [indices, warming, river, well, lag]

  - id: gauge_indices_marginal
    when: [{ path: derived.precipitation_years, op: ">=", value: 20 }, { path: context.weather, op: exists }]
    objective: Judge the drought at {{ name }} ({{ intake.period }})
    rationale: >-
      {{ summary }} Its {{ derived.precipitation_years }} years are short of the 30 that fix the classes of drought, so
      they are indicative.
    grade: indicative
    steps: [indices, warming, river, well, lag]

  - id: gauge_spi_only
    when: [{ path: derived.precipitation_years, op: ">=", value: 20 }]
    objective: Judge the drought at {{ name }} from its rain ({{ intake.period }})
    rationale: "{{ summary }} It has {{ derived.precipitation_years }} years of rain, and no temperatures go with them."
    steps: [indices, river, well, lag]
    caveats:
      - >-
        The SPI sees rain alone. In a warming climate the SPEI is the better guide, since heat deepens a drought that
        the rain would call mild.
    wants:
      - what: Temperatures for the same years
        why: Evaporation is the other half of a drought.
        changes: They add the SPEI.

  - id: reanalysis
    when: [{ path: context.reanalysis, op: exists }]
    objective: Screen for drought at {{ name }} ({{ intake.period }})
    rationale: >-
      {{ summary }} With no 20 years of measured rain to use, both indices come from {{ context.reanalysis.name }}.
    grade: screening
    steps:
      - id: modelled
        tool: drought_indices
        method: spei
        rationale: Rank the cell's rain (SPI), and its rain less evaporation (SPEI), against about 40 years of its own.
        arguments:
          source: "{{ context.reanalysis.source }}"
          station_id: "{{ context.reanalysis.station_id }}"
          timescales: "{{ intake.timescales }}"
          period: "{{ intake.period }}"
          as_of_year: "{{ context.present_year }}"
        expects: [{ check: min_years, value: 30 }, { check: min_completeness }]
      - warming
      - river
      - well
      - lag
    caveats:
      - A reanalysis cell is a model's average over a wide area. It misses local storms, and is weakest in mountains and the tropics.
    wants:
      - what: Daily or monthly rain from a gauge, for 20 years or more
        why: The indices here rest on a model.
        changes: Measured rain lifts the answer above screening.

  - id: river_only
    when: [{ path: derived.discharge_years, op: ">=", value: 10 }]
    station_variable: discharge
    objective: Judge the drought in the flow at {{ station.name }}
    rationale: >-
      {{ summary }} {{ context.no_reanalysis }}
      With under 20 years of rain to go on, the study asks only whether the flow at {{ station.name }} is low
      for the time of year.
    grade: indicative
    answer_fact: RecentFlow
    steps:
      - id: flows
        tool: low_flow_context
        method: flow_percentile_class
        rationale: Rank the latest whole month's flow against the same month of other years.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          area_km2: "{{ intake.area_km2 }}"
          as_of_year: "{{ context.present_year }}"
        expects: [{ check: min_years, value: 10 }, { check: not_empty, path: recent_percentile, label: Latest month }]
      - well
    caveats:
      - A river can run low from abstraction as well as from drought. With no rain record, the two cannot be told apart.
      - when: [{ path: intake.period, op: "!=", value: now }]
        say: With no rain record, only the latest month was ranked, not the {{ intake.period }}.

  - id: well_only
    station_variable: groundwater_level
    objective: Judge the drought in the aquifer at {{ station.name }}
    rationale: >-
      {{ summary }} {{ context.no_reanalysis }}
      With under 20 years of rain to go on, the study asks only whether the water table at {{ station.name }} is
      low for the time of year.
    grade: indicative
    steps:
      - id: levels
        tool: groundwater_index
        method: sgi
        rationale: Rank the latest level against the same month of other years (SGI).
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          as_of_year: "{{ context.present_year }}"
        expects: [{ check: not_empty, path: latest, label: Latest month }]
    caveats:
      - A well can run low from pumping as well as from drought. With no rain record, the two cannot be told apart.

caveats:
  - when: [{ path: intake.decision, op: "==", value: drought restrictions }]
    say: Restrictions should follow the supplier's own triggers and the water in its reservoirs, which the study cannot see.
  - when: [{ path: intake.decision, op: "==", value: irrigation planning }]
    say: Crops answer to the last 1 to 3 months. The longer indices speak of the rivers and aquifers that supply them.
  - >-
    The study ranks the last whole month of each record against its past. It is no forecast, and no official
    declaration of drought.

citations:
  - "World Meteorological Organization and Global Water Partnership (2016). Handbook of Drought Indicators and Indices. WMO-No. 1173."
