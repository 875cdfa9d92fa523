id: catchment_response
title: Response of a catchment to rain and warming
problem: catchment_response
variable: discharge
keywords:
  - what if|happens ... ... rain*|precipitation|evapo*|temperature*|warm*|drier|wetter|hotter
  - if ... rain|rainfall|precipitation ... drop*|fall*|fell|rise*|rose|increas*|decreas*
  - less|more rain|rainfall|precipitation
  - if it warms|warmed
  - if ... warmer|hotter|drier|wetter
  - degree*|c|f warmer|hotter
  - of warming
  - sensitiv* ... to ... rain*|warming|temperature
  - catchment response
hints: [scenario*, warmer, warming, gr4j]
ignores: [forest*|deforest*|afforest*|urbani*, land use]
out_of_scope:
  - topic: a supply under changed weather
    words: [river|stream ... supply, reliab*|abstract*]
  - topic: a change in the weather of one season
    words: [summer|winter|spring|autumn|monsoon rain*|precipitation|temperature*, drier|wetter|hotter summers|winters]

intake:
  - name: rain_pct
    label: change in rain
    type: float
    unit: "%"
    above: -90.001
    at_most: 200
    reads: change
    cues: [rain*, precipitation, drier, wetter]
    options: [-20, -10, 0, 10]
    when:
      - { path: intake.warming_c, op: exists, value: false }
      - { path: intake.evaporation_pct, op: exists, value: false }
    default: -10
    ask: By how much does the rain change?
    why: Every day's rain is scaled by it. A minus sign means less.
  - name: warming_c
    label: warming
    type: float
    unit: °C
    above: -10.001
    at_most: 10
    reads: change
    options: [1, 2, 3]
    when: [{ path: intake.rain_pct, op: "==", value: 0 }, { path: intake.evaporation_pct, op: exists, value: false }]
    ask: By how much does it warm?
    why: Warming raises evaporation and turns snow to rain.
  - name: evaporation_pct
    label: change in evaporation
    type: float
    unit: "%"
    above: -90.001
    at_most: 200
    reads: change
    cues: [evapo*, pet]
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
  - when: [{ path: context.water_balance, op: "==", value: false }]
    say: >-
      The model needs 5 years of daily rain with evaporation or temperature, and AquaScope has none for {{ name }}.
      {{ context.no_reanalysis }}
    needs:
      what: Daily rain over the catchment, with temperature and any potential evaporation, for the years of the flows
      why: The model learns how this river answers its weather.
      changes: GR4J can then be calibrated and validated.
  - when: [{ path: context.evaporation, op: "!=", value: given }, { path: lat, op: exists, value: false }]
    say: Evaporation from temperature needs the latitude, and {{ name }} has no position. Give the site's.
  - when:
      - { path: intake.rain_pct, op: in, value: [0, null] }
      - { path: intake.warming_c, op: in, value: [0, null] }
      - { path: intake.evaporation_pct, op: in, value: [0, null] }
    say: The scenario changes nothing. Say by how much the rain changes, or by how much it warms.
  - when:
      - { path: intake.warming_c, op: exists }
      - { path: intake.warming_c, op: "!=", value: 0 }
      - { path: context.temperature, op: exists, value: false }
    say: >-
      {{ context.weather.name }} has evaporation but no temperature, so there is nothing to warm. Add the temperatures,
      or state the change in evaporation instead (evaporation_pct).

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
    objective: Estimate how the {{ intake.focus }} at {{ name }} would change with other weather
    rationale: >-
      {{ summary }} A model is fitted to it with the rain of {{ context.rain.name }}, and is run on changed weather
      only if it passes its test.
    grade: screening
    steps:
      - fit_low
      - id: change
        tool: runoff_scenario
        method: runoff_scenario
        rationale: >-
          Run the model on the observed weather and on the changed weather, with every parameter set that fits
          about as well as the best.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          area_km2: "{{ context.area_km2 }}"
          lat: "{{ lat }}"
          rain_from: "{{ context.rain.id }}"
          weather_from: "{{ context.weather.id }}"
          rain_pct: "{{ intake.rain_pct }}"
          warming_c: "{{ intake.warming_c }}"
          evaporation_pct: "{{ intake.evaporation_pct }}"
          lead: "{{ intake.focus }}"
          sets: "{{ result.fit_low.acceptable }}"
        expects: [{ check: not_empty, path: changes, label: Modelled change }]

  - id: scenario
    objective: Estimate how the {{ intake.focus }} at {{ name }} would change with other weather
    rationale: >-
      {{ summary }} A model is fitted to it with the rain of {{ context.rain.name }}, and is run on changed weather
      only if it passes its test.
    grade: screening
    steps:
      - fit
      - id: change
        tool: runoff_scenario
        method: runoff_scenario
        rationale: >-
          Run the model on the observed weather and on the changed weather, with every parameter set that fits
          about as well as the best.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          area_km2: "{{ context.area_km2 }}"
          lat: "{{ lat }}"
          rain_from: "{{ context.rain.id }}"
          weather_from: "{{ context.weather.id }}"
          rain_pct: "{{ intake.rain_pct }}"
          warming_c: "{{ intake.warming_c }}"
          evaporation_pct: "{{ intake.evaporation_pct }}"
          lead: "{{ intake.focus }}"
          sets: "{{ result.fit.acceptable }}"
        expects: [{ check: not_empty, path: changes, label: Modelled change }]

caveats:
  - A scenario is a test of sensitivity. It says nothing of how likely that weather is.
  - >-
    The model takes the catchment to answer new weather as it answered the old. Its plants, soils, dams and
    abstractions do not change.
  - when: [{ path: context.rain.source, op: "==", value: era5 }]
    say: The weather is that of one reanalysis cell at the site, and not an average over the catchment.
  - when: [{ path: context.regulated, op: "==", value: true }]
    say: The river is regulated, and GR4J takes the working of its dams for the catchment's own behaviour.
  - when: [{ path: station.note, op: exists }]
    say: "{{ station.name }}: {{ station.note }}"
