id: climate_change
title: The river under climate change to 2050
problem: climate_change
variable: discharge
keywords:
  - climate change
  - climate change affect*|alter*|change|do|mean
  - changing|future|warming climate
  - global warming
  - by|in 203*|204*|205*|206*|207*|208*|209*|2100
  - to 2040|2050
  - the 2030s|2040s|2050s|2060s|2070s|2080s|2090s
  - rcp*|ssp*
  - mid century
  - cmip*
  - climate model*|projection*
  - change* with the climate
hints: [climate, future, projection*]
ignores: [rcp*|ssp*]
out_of_scope:
  - topic: a supply, a crop or an aquifer in a future climate
    words: [river|stream supply, reliab*|abstract*|irrigat*|groundwater|aquifer*|recharge]

intake:
  - name: horizon
    label: horizon
    type: int
    cues: [by, in, to, until]
    words: { "2100": [2060s|2070s|2080s|2090s, end of ... century] }
  - name: focus
    label: flow of interest
    type: choice
    options: [mean flow, low flows, floods]
    default: mean flow
    ask: Which flows matter most?
    why: They lead the answer, and a model for low flows is fitted to the low flows.
    words:
      low flows: [low flow*, q95, drought*, summer flow*, dry season]
      floods: [flood*, high flow*, peak*]
      mean flow: [mean, average, water resource*, yield, volume]
  - name: area_km2
    label: catchment area
    type: float
    unit: km²
    above: 0
    options: [10, 50, 250, 1000]
    when: [{ path: context.needs_area, op: "==", value: true }]
    ask: What area drains to the site?
    why: The model turns rain over that area into flow.

declines:
  - when: [{ path: intake.horizon, op: ">", value: 2050 }]
    say: The climate models that AquaScope reads stop at 2050, and their change cannot be stretched past it.
  - when: [{ path: context.needs_area, op: "==", value: true }, { path: intake.area_km2, op: exists, value: false }]
    say: "{{ summary }} A rainfall-runoff model needs the area that drains to the site (area_km2)."
  - when: [{ path: derived.discharge_years, op: "<", value: 5 }, { path: context.needs_area, op: "==", value: false }]
    say: >-
      {{ summary }} The model needs 5 complete years of daily flow, to be fitted on some and tested on the rest, and
      has {{ derived.discharge_years }} to go on.
    needs:
      what: Daily flows at the site, for 5 years or more
      why: A model that has not been tested on the river says nothing of how the river would change.
      changes: GR4J can then be calibrated and validated.
  - when:
      - { path: derived.discharge_years, op: ">=", value: 5 }
      - { path: methods.gr4j_calibration.verdict, op: "==", value: not_defensible }
    say: >-
      GR4J treats a catchment as one store under one weather, which is not defensible at {{ name }}:
      {{ methods.gr4j_calibration.reason }}.
  - when: [{ path: context.reanalysis, op: exists, value: false }]
    say: >-
      The climate models come from the same service as the reanalysis. {{ context.no_reanalysis }} You can still ask
      what a stated change would do, such as 10 % less rain.
  - when: [{ path: context.temperature, op: exists, value: false }]
    say: "{{ context.weather.name }} has evaporation but no temperature for the models' warming to be added to."
  - when: [{ path: context.water_balance, op: "==", value: false }]
    say: >-
      The model needs 5 years of daily rain with evaporation or temperature, and AquaScope has none for {{ name }}.
      {{ context.no_reanalysis }}
    needs:
      what: Daily rain over the catchment, with temperature and any potential evaporation, for the years of the flows
      why: The model learns how this river answers its weather.
      changes: GR4J can then be calibrated and validated.

steps:
  - id: fit
    tool: calibrate_gr4j
    method: gr4j_calibration
    rationale: Fit GR4J to the first half of the gauged days, and test it on the second.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      area_km2: "{{ context.area_km2 }}"
      lat: "{{ lat }}"
      rain_from: "{{ context.rain.id }}"
      weather_from: "{{ context.weather.id }}"
    expects:
      - { check: min_skill, label: KGE in validation }
      - { check: min_skill, path: validation.nse, label: NSE in validation }
  - id: fit_low
    tool: calibrate_gr4j
    method: gr4j_calibration
    rationale: Fit GR4J to the logarithms of the first half of the gauged flows, and test it on the second.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      area_km2: "{{ context.area_km2 }}"
      lat: "{{ lat }}"
      rain_from: "{{ context.rain.id }}"
      weather_from: "{{ context.weather.id }}"
      objective: log_nse
    expects: [{ check: min_skill, path: validation.log_nse, label: NSE of log flows in validation }]

branches:
  - id: low_flows
    when: [{ path: intake.focus, op: "==", value: low flows }]
    objective: Estimate how the {{ intake.focus }} at {{ name }} may change by 2050
    rationale: >-
      {{ summary }} A model is fitted to it with the rain of {{ context.rain.name }}, and carries the climate models'
      change only if it passes its test.
    grade: screening
    steps:
      - fit_low
      - id: change
        tool: climate_projection
        method: climate_projection
        rationale: >-
          Scale the observed weather by each climate model's monthly change from 1991–2020 to 2021–2050, run the
          model on each, and give their median and their spread.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          area_km2: "{{ context.area_km2 }}"
          lat: "{{ lat }}"
          rain_from: "{{ context.rain.id }}"
          weather_from: "{{ context.weather.id }}"
          lon: "{{ lon }}"
          lead: "{{ intake.focus }}"
          sets: "{{ result.fit_low.acceptable }}"
        expects: [{ check: min_models }]

  - id: projection
    objective: Estimate how the {{ intake.focus }} at {{ name }} may change by 2050
    rationale: >-
      {{ summary }} A model is fitted to it with the rain of {{ context.rain.name }}, and carries the climate models'
      change only if it passes its test.
    grade: screening
    steps:
      - fit
      - id: change
        tool: climate_projection
        method: climate_projection
        rationale: >-
          Scale the observed weather by each climate model's monthly change from 1991–2020 to 2021–2050, run the
          model on each, and give their median and their spread.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          area_km2: "{{ context.area_km2 }}"
          lat: "{{ lat }}"
          rain_from: "{{ context.rain.id }}"
          weather_from: "{{ context.weather.id }}"
          lon: "{{ lon }}"
          lead: "{{ intake.focus }}"
          sets: "{{ result.fit.acceptable }}"
        expects: [{ check: min_models }]

caveats:
  - >-
    The models follow one high-emission pathway. Their spread is no confidence interval, and part of each one's change
    between two spans of 30 years is chance.
  - The change is the average for 2021–2050, whose middle is about 2035. By 2050 itself it may be larger.
  - >-
    The model takes the catchment to answer new weather as it answered the old. Its plants, soils, dams and
    abstractions do not change.
  - when: [{ path: context.rain.source, op: "==", value: era5 }]
    say: The weather is that of one reanalysis cell at the site, and not an average over the catchment.
  - when: [{ path: context.regulated, op: "==", value: true }]
    say: The river is regulated, and GR4J takes the working of its dams for the catchment's own behaviour.
  - when: [{ path: station.note, op: exists }]
    say: "{{ station.name }}: {{ station.note }}"
