id: groundwater_decline
title: Groundwater decline
problem: groundwater_decline
variable: groundwater_level
keywords:
  - groundwater
  - ground water
  - water table
  - aquifer*
  - borehole*
  - this|the|my|our|a well
  - wells
  - recharge
  - sgi
  - groundwater drought
hints: [falling, declin*, dropping, deplet*, pump*, "!rain*|river|stream|flow*|lake"]
out_of_scope:
  - topic: forecasts
    words: [forecast*, when will, will ... ... run|go dry, how long until|before|will]
  - topic: the yield of a well
    words:
      - well|borehole|aquifer supply|yield|deliver|sustain
      - safe|sustainable yield
      - can|could ... pump|take|draw|abstract
      - drawdown

intake:
  - name: concern
    label: concern
    type: choice
    options: [trend, recharge, drought, cause]
    default: trend
    ask: What do you need to know about the groundwater?
    why: A trend looks at all the years, a drought at the latest month, and recharge at each rise.
    words:
      cause:
        - why|cause*|causing|blame*|attribut*|responsible
        - due to
        - because of
        - pumping|abstraction ... lower*|deplet*|drain*|affect*
      recharge: [recharg*]
      drought: [drought*, sgi, low for the time of year, unusually low]
      trend: [trend*]
  - { name: last_years, label: period, type: int, unit: years, above: 0, at_most: 2000, reads: last_years }
  - name: since_year
    label: first year
    type: int
    above: 0
    at_most: 2400
    reads: since_year
    when: [{ path: intake.last_years, op: exists, value: false }]
    implies: { last_years: null }
  - name: specific_yield
    label: specific yield
    type: float
    unit: share
    above: 0
    at_most: 0.6
    default: 0.1
    options: [0.01, 0.05, 0.1, 0.2]
    cues: [specific yield, porosity]
    when: [{ path: intake.concern, op: "==", value: recharge }]
    ask: What is the aquifer's specific yield?
    why: Recharge is in proportion to it. It is near 1 % in chalk and fractured rock, and 20 % in sand and gravel.

declines:
  - when: [{ path: intake.concern, op: "==", value: cause }]
    say: >-
      Levels show whether a water table is moving, but not why. Telling pumping from weather takes the records of
      abstraction and a model of the aquifer. This study can test the trend: say “trend”.
    needs:
      what: Records of pumping, and a groundwater model to put them in, which AquaScope does not have
      why: Pumping and dry years lower a water table in the same way.
      changes: Without them, the study says whether the water table is falling and leaves the cause open.
      without: { concern: trend }
  - when:
      - { path: derived.groundwater_years, op: "<", value: 10 }
      - { path: context.water_balance, op: "==", value: false }
      - { path: intake.concern, op: "!=", value: recharge }
    say: >-
      {{ summary }} The study needs levels from 10 years, and has {{ derived.groundwater_years }} to go on. Nor is
      there the rain and evaporation for a regional water balance. {{ context.no_reanalysis }}
    needs:
      what: A well's levels or depths to water, from 10 years or more
      why: A shorter fall may be one dry spell.
      changes: They give the trend, the drought index and the recharge.
  - when:
      - { path: derived.groundwater_years, op: "<", value: 2 }
      - { path: context.water_balance, op: "==", value: false }
      - { path: intake.concern, op: "==", value: recharge }
    say: >-
      {{ summary }} Recharge needs a well's levels over a whole water year, or else the rain and evaporation for a
      regional water balance. {{ context.no_reanalysis }}

steps:
  - id: sgi
    tool: groundwater_index
    method: sgi
    optional: true
    rationale: Rank the latest level against the same month of other years (SGI).
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      as_of_year: "{{ context.present_year }}"
  - id: trend_beside
    tool: groundwater_trend
    method: trend_mann_kendall
    optional: true
    rationale: Test the yearly levels for a lasting rise or fall.
    arguments: { source: "{{ station.source }}", station_id: "{{ station.station_id }}" }

branches:
  - id: well_recharge
    when: [{ path: intake.concern, op: "==", value: recharge }, { path: derived.groundwater_years, op: ">=", value: 2 }]
    objective: Estimate the recharge at {{ station.name }}
    rationale: "{{ summary }} Each rise in its {{ derived.groundwater_years }} years of levels is read as recharge."
    steps:
      - id: rises
        tool: groundwater_recharge
        method: water_table_fluctuation
        rationale: Add up each year's rises, allowing for drainage, and multiply by the specific yield.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          specific_yield: "{{ intake.specific_yield }}"
        expects: [{ check: at_least, path: years, value: 10, label: Water years covered, advisory: true }]
      - trend_beside

  - id: well_drought
    when: [{ path: intake.concern, op: "==", value: drought }, { path: derived.groundwater_years, op: ">=", value: 10 }]
    objective: Judge whether the water table at {{ station.name }} is low for the time of year
    rationale: "{{ summary }} Its {{ derived.groundwater_years }} years set the usual level of each month."
    steps:
      - id: index
        tool: groundwater_index
        method: sgi
        rationale: Rank the latest level against the same month of other years (SGI).
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          as_of_year: "{{ context.present_year }}"
        expects: [{ check: not_empty, path: latest, label: Latest month }]
      - trend_beside

  - id: well
    when: [{ path: derived.groundwater_years, op: ">=", value: 10 }]
    objective: Test whether the water table at {{ station.name }} is falling
    rationale: "{{ summary }} It has levels from {{ derived.groundwater_years }} years, enough to test for a trend."
    steps:
      - id: trend
        tool: groundwater_trend
        method: trend_mann_kendall
        rationale: >-
          Take the seasons out of the levels, test the yearly means with Mann-Kendall, allowing for one year following
          another, and size any change by Sen's slope.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          last_years: "{{ intake.last_years }}"
        expects:
          - { check: min_years, value: 10 }
          - { check: min_completeness, value: 0.7, advisory: true }
      - sgi
      - id: recharge
        tool: groundwater_recharge
        method: water_table_fluctuation
        optional: true
        when: [{ path: intake.specific_yield, op: exists }]
        rationale: Estimate recharge from the rises, with the specific yield given.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          specific_yield: "{{ intake.specific_yield }}"
      - id: assumed_recharge
        tool: groundwater_recharge
        method: water_table_fluctuation
        optional: true
        when: [{ path: intake.specific_yield, op: exists, value: false }]
        rationale: Estimate recharge from the rises, with an assumed specific yield of 10 %.
        arguments: { source: "{{ station.source }}", station_id: "{{ station.station_id }}", specific_yield: 0.1 }
    caveats:
      - when: [{ path: intake.specific_yield, op: exists, value: false }]
        say: The specific yield of 10 % is assumed, and could be wrong by a factor of ten. So could the recharge.

  - id: regional
    when: [{ path: context.water_balance, op: "==", value: true }]
    objective: Screen the climate's supply to the groundwater at {{ name }}
    rationale: >-
      {{ summary }} With no 10 years of levels, the study turns to the water balance of {{ context.rain.name }}, which
      shows only whether the weather has been leaving less to soak in.
    grade: screening
    steps:
      - id: balance
        tool: water_balance
        method: soil_water_balance
        rationale: Pass each month's rain and evaporation through a soil store, and test what overflows for a trend.
        arguments:
          source: "{{ context.rain.source }}"
          station_id: "{{ context.rain.station_id }}"
          weather_from: "{{ context.weather.id }}"
          lat: "{{ lat }}"
        expects: [{ check: min_years, value: 10 }]
    wants:
      - what: A well's levels or depths to water, from 10 years or more
        why: A water table can fall under pumping while the rain holds steady.
        changes: Only levels can say whether it is falling.
    caveats:
      - The answer is regional. It does not establish whether the water table at the site is rising or falling.

caveats:
  - when: [{ path: branch, op: "!=", value: regional }]
    say: >-
      Levels show that a water table has moved, not what moved it or whether it will go on. A well speaks for its own
      aquifer near by, and not for a deeper or shallower one.
  - when: [{ path: branch, op: "!=", value: regional }, { path: station.note, op: exists }]
    say: "{{ station.name }}: {{ station.note }}"
