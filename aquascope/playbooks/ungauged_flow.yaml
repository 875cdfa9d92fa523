id: ungauged_flow
title: Flow at an ungauged site
problem: ungauged_flow
variable: discharge
keywords:
  - ungauged
  - no|without gauge|gauges|gage
  - without a gauge|gage
  - mean|average|median|typical|low flow|flows|discharge
  - flow duration
  - mean|average annual|daily flow|flows|discharge|runoff
  - q5|q10|q20|q25|q30|q40|q50|q60|q70|q75|q80|q85|q90|q95|q98|q99|fdc
  - 1q*|3q*|4q*|7q*|10q*|14q*|30q*|60q*|90q*
  - flow|discharge ... exceeded
  - baseflow|bfi
  - river|stream|brook|creek ... drying
  - how much water|flow ... stream|river|brook|creek
  - what flow can|does|could|will
  - regionali*
hints: [flow, flows, streamflow, stream, donor*, hydropower]
unless:
  - flood*|culvert*|climate|warm*|rcp*|ssp*
  - design flow
  - what if|happens
  - less|more rain*
  - by|in 203*|204*|205*|206*|207*|208*|209*|2100
out_of_scope:
  - topic: the flow of one month or season
    words:
      - january|february|march|april|june|july|august|september|october|november|december
      - in|mean|average may
      - monthly|seasonal|summer|winter|autumn|monsoon
      - in spring
  - topic: the flow at one time
    words:
      - today|tonight|tomorrow|yesterday|forecast*
      - right|flow|flowing now
      - current|latest flow|discharge
      - this|next|last week|month|year
    unless: [trend*|than|chang*|getting]
  - topic: the highest or lowest flow on record
    words: [lowest|highest|minimum|maximum|largest ... ... record|recorded|ever]
  - topic: the chance of a given flow
    words: [chance|probability|likelihood|odds of|that, how often, how many days]
    unless: [return period]
  - topic: the power of a turbine
    words: [how much hydropower|power|energy|electricity, kw|mw|kwh|mwh|gwh]
  - topic: the depth, speed or sediment of a river
    words: [velocity|sediment, how deep|fast|wide, water|flow level*|depth*]

intake:
  - name: concern
    label: concern
    type: choice
    options: [trend, baseflow index]
    words:
      trend:
        - trend*|declining|declined|decreasing|decreased|increasing|increased|falling|fallen|dropping|changed|changing
        - getting|becoming lower|higher|smaller|worse
        - drying
      baseflow index: [baseflow|bfi, base flow]
  - name: exceeded_pct
    label: share of days on which the flow is reached
    type: float
    unit: "%"
    above: 0
    at_most: 99.99
    reads: exceedance
  - name: statistic
    label: flow of interest
    type: choice
    options: [mean flow, low flow, median flow, design low flow]
    default: mean flow
    when: [{ path: intake.concern, op: exists, value: false }, { path: intake.exceeded_pct, op: exists, value: false }]
    ask: Which flow matters most?
    why: The mean gives the volume in a year, and the low flow what can be counted on in a dry spell.
    words:
      design low flow: [1q*|3q*|4q*|7q*|10q*|14q*|30q*|60q*|90q*, year|yr|day low flow*]
      low flow:
        [
          low|lowest|minimum flow*,
          q95,
          95 ... time|days,
          dry season|spell|weather,
          count|rely on,
          dependable,
          irrigat*,
          environmental flow,
        ]
      median flow: [median, typical, q50, 50|half ... time|days, flow duration, fdc]
      mean flow: [mean, average, volume, how much water]
  - name: return_period
    label: return period
    type: float
    unit: years
    above: 1.01
    at_most: 10000
    default: 10
    options: [2, 5, 10, 20]
    ask: How rare a low flow?
    why: The 10-year one, 7Q10, is the usual basis for discharge permits. Rarer ones are lower and less certain.
    reads: return_period
    when: [{ path: intake.statistic, op: "==", value: design low flow }]
    implies: { statistic: design low flow }
  - name: days
    label: length of the low flow
    type: int
    unit: days
    above: 0
    at_most: 183
    default: 7
    reads: low_flow_days
    when: [{ path: intake.statistic, op: "==", value: design low flow }]
  - name: area_km2
    label: catchment area
    type: float
    unit: km²
    above: 0
    options: [10, 50, 250, 1000]
    when: [{ path: context.needs_area, op: "==", value: true }]
    ask: What area drains to the site?
    why: The area shows whether a gauge is on the same river, and scales any flow that comes from elsewhere.
  - { name: last_years, label: period, type: int, unit: years, above: 0, at_most: 2000, reads: last_years }
  - name: since_year
    label: first year
    type: int
    above: 0
    at_most: 2400
    reads: since_year
    when: [{ path: intake.last_years, op: exists, value: false }]
    implies: { last_years: null }
  - name: withhold
    label: withholding of the gauge's record
    type: bool
    words: { "true": [withh*, as if ... ungauged, as ungauged, pretend*, test the transfer, leave ... gauge out] }

declines:
  - when: [{ path: intake.concern, op: "==", value: trend }, { path: intake.last_years, op: exists }]
    say: The test for a trend in mean or low flows takes the whole record. Ask again with no period.
  - when: [{ path: intake.last_years, op: exists }, { path: derived.discharge_years, op: "<", value: 1 }]
    say: "{{ summary }} Flows from other gauges cannot be held to a period. Ask again with none."
  - when: [{ path: intake.since_year, op: exists }, { path: intake.last_years, op: exists, value: false }]
    say: "{{ summary }} Flows from other gauges cannot be held to a period. Ask again with none."
  - when: [{ path: intake.concern, op: "==", value: trend }, { path: derived.discharge_years, op: "<", value: 10 }]
    say: >-
      {{ summary }} A trend needs 10 complete years at the site, and has {{ derived.discharge_years }} to go on. It
      cannot be borrowed from another river.
  - when: [{ path: intake.concern, op: exists }, { path: derived.discharge_years, op: "<", value: 1 }]
    say: >-
      {{ summary }} Separating baseflow needs a whole year of daily flow. Ask for the mean flow, and a transfer gives
      the donors' index beside it.
  - when: [{ path: intake.exceeded_pct, op: exists }, { path: derived.discharge_years, op: "<", value: 1 }]
    say: >-
      {{ summary }} Q{{ intake.exceeded_pct }} needs a whole year of daily flow at the site. A transfer can lead with
      the mean, the median or Q95: ask for one of those.
  - when:
      [
        { path: intake.statistic, op: "==", value: design low flow },
        { path: derived.discharge_years, op: "<", value: 6 },
      ]
    say: >-
      {{ summary }} A low flow of a given rarity needs 6 complete years at the site, and has
      {{ derived.discharge_years }} to go on. The donors are too short to lend one, but can lend Q95: say “low flow”.
  - when:
      - { path: context.needs_area, op: "==", value: true }
      - { path: intake.area_km2, op: exists, value: false }
    say: "{{ summary }} The study needs the area that drains to the site (area_km2)."
  - when:
      - { path: derived.discharge_years, op: "<", value: 1 }
      - { path: context.donors, op: "<", value: 3 }
      - { path: context.needs_area, op: "==", value: false }
    say: >-
      {{ summary }} With no whole year of flow to go on, the site needs three donor gauges, and a transfer cannot be
      made because {{ context.no_donors }}.
    needs:
      what: Daily flows at the site, for a year or more
      why: No gauged catchment that AquaScope holds is near and alike enough to stand in.
      changes: The flows can then be read from the site's own duration curve.

steps:
  - id: catchment
    tool: describe_catchment
    when:
      - { path: lat, op: exists }
      - { path: context.area_km2, op: exists }
      - { path: station.source, op: "!=", value: upload }
    rationale: State the area that drains to the site, and any dams above it.
    arguments: { lat: "{{ lat }}", lon: "{{ lon }}", gauge: "{{ context.river }}", area_km2: "{{ intake.area_km2 }}" }
  - id: curve
    tool: flow_duration
    method: flow_duration
    rationale: Rank every recorded day, and read the mean, the median and the low flow.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      start: "{{ derived.period_start }}"
      area_km2: "{{ context.area_km2 }}"
      lead: "{{ intake.statistic }}"
    expects:
      - { check: min_years, value: 5, advisory: true }
      - { check: min_completeness, advisory: true }
    fallback: { branch: regional }
  - id: beside
    tool: regionalize_signatures
    method: regionalize_signatures
    optional: true
    when: [{ path: context.area_km2, op: exists }]
    rationale: Transfer the same flows from similar gauges, to show how far the site departs from its region.
    arguments:
      lat: "{{ lat }}"
      lon: "{{ lon }}"
      gauge: "{{ gauge }}"
      area_km2: "{{ context.area_km2 }}"
      lead: "{{ intake.statistic }}"
    expects: [{ check: min_donors }]
  - id: trend
    tool: trend_test
    method: trend_mann_kendall
    rationale: Test each complete year's mean flow for a steady trend, and for a step in one year.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      variable: "{{ records.discharge.variable }}"
      statistic: mean
    expects: [{ check: at_least, path: series, value: 20, label: Complete years, advisory: true }]

branches:
  - id: low_flow_trend
    when:
      - { path: intake.concern, op: "==", value: trend }
      - { path: intake.statistic, op: in, value: [low flow, design low flow] }
    objective: Test whether the low flows at {{ name }} are changing
    rationale: "{{ summary }} Each of its {{ derived.discharge_years }} complete years gives its lowest flow."
    steps:
      - catchment
      - use: trend
        rationale: Test each complete year's lowest flow for a steady trend, and for a step in one year.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          variable: "{{ records.discharge.variable }}"
          statistic: minimum

  - id: flow_trend
    when: [{ path: intake.concern, op: "==", value: trend }]
    objective: Test whether the mean flow at {{ name }} is changing
    rationale: "{{ summary }} Each of its {{ derived.discharge_years }} complete years gives its mean flow."
    steps: [catchment, trend]

  - id: baseflow
    when: [{ path: intake.concern, op: "==", value: baseflow index }]
    objective: Estimate the baseflow index at {{ name }}
    rationale: "{{ summary }} Its daily flows are split into a quick part and a slow one."
    answer_fact: BaseflowIndex
    steps:
      - catchment
      - id: separation
        tool: baseflow
        method: baseflow_separation
        rationale: Filter the daily flows, and take the slow part's share of the volume.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          start: "{{ derived.period_start }}"
          area_km2: "{{ context.area_km2 }}"
        expects: [{ check: min_years, value: 5, advisory: true }]

  - id: percentile
    when: [{ path: intake.exceeded_pct, op: exists }]
    objective: Estimate Q{{ intake.exceeded_pct }} at {{ name }}
    rationale: "{{ summary }} Its daily flows give the duration curve."
    steps:
      - catchment
      - id: point
        tool: flow_duration
        method: flow_duration
        rationale: Rank every recorded day, and read the flow that is reached on that share of them.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          start: "{{ derived.period_start }}"
          area_km2: "{{ context.area_km2 }}"
          percents: ["{{ intake.exceeded_pct }}"]
        expects: [{ check: min_years, value: 5, advisory: true }, { check: min_completeness, advisory: true }]

  - id: design_low_flow
    when: [{ path: intake.statistic, op: "==", value: design low flow }]
    objective: Estimate the {{ intake.days }}-day, {{ intake.return_period }}-year low flow at {{ name }}
    rationale: "{{ summary }} Each of its {{ derived.discharge_years }} complete years gives its driest spell."
    steps:
      - catchment
      - id: frequency
        tool: low_flow_frequency
        method: low_flow_frequency
        rationale: Fit Log-Pearson III to each year's lowest {{ intake.days }}-day flow, and read the flow of that rarity.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          start: "{{ derived.period_start }}"
          area_km2: "{{ context.area_km2 }}"
          days: "{{ intake.days }}"
          return_period: "{{ intake.return_period }}"
        expects:
          - { check: min_years, value: 10, advisory: true }
          - { check: max_return_period_factor, against: design.return_period }

  - id: at_gauge
    when: [{ path: derived.discharge_years, op: ">=", value: 5 }]
    objective: Estimate the {{ intake.statistic }} at {{ name }}
    rationale: >-
      {{ summary }} Its {{ derived.discharge_years }} complete years say more of this river than any transfer can.
    steps: [catchment, curve, beside]

  - id: short_gauge
    when: [{ path: derived.discharge_years, op: ">=", value: 1 }]
    objective: Estimate the {{ intake.statistic }} at {{ name }}
    rationale: >-
      {{ summary }} It has under 5 complete years, which may have been wetter or drier than usual, so the answer is
      indicative at best.
    grade: indicative
    steps: [catchment, curve, beside]

  - id: regional
    objective: Estimate the {{ intake.statistic }} at {{ name }} from similar gauged catchments
    rationale: >-
      {{ summary }} Its flows are transferred from the donors most like it, and scaled to {{ context.area_km2 | km² }}
      ({{ context.area_source }}).
    grade: screening
    steps:
      - catchment
      - id: donors
        tool: similar_basins
        method: similar_basins
        rationale: Choose unregulated gauges that are near the site and like it in size.
        arguments:
          { lat: "{{ lat }}", lon: "{{ lon }}", gauge: "{{ context.river }}", area_km2: "{{ context.area_km2 }}" }
        expects: [{ check: min_donors }]
      - id: transfer
        tool: regionalize_signatures
        method: regionalize_signatures
        depends_on: [donors]
        rationale: >-
          Carry the donors' flows to the site by area, and find the band and the skill by leaving each gauge out in turn.
        arguments:
          lat: "{{ lat }}"
          lon: "{{ lon }}"
          gauge: "{{ context.river }}"
          area_km2: "{{ context.area_km2 }}"
          lead: "{{ intake.statistic }}"
        expects:
          - { check: min_donors }
          - { check: ci_finite, path: estimates, label: Bands }
          - { check: min_skill, path: skill, value: 0, label: Skill over the regional average, advisory: true }
      - id: modelled
        tool: modelled_flow
        optional: true
        when: [{ path: context.reanalysis, op: exists }]
        rationale: Check the transfer against GloFAS, a global model that owes nothing to the donors.
        arguments: { lat: "{{ lat }}", lon: "{{ lon }}", area_km2: "{{ context.area_km2 }}", model: glofas }
        expects: [{ check: ratio_within, path: mean_m3s, against: result.transfer.estimates.0.value, advisory: true }]
    wants:
      - what: Daily flows at the site, for a year or more
        why: Low flows depend on the rocks, which the donors need not share.
        changes: The site's own record would lead, with the transfer beside it.
    caveats:
      - Quote a transferred flow only with its band and its skill. By itself the central figure says too little.

caveats:
  - when:
      [
        { path: derived.period_start, op: exists },
        { path: branch, op: in, value: [baseflow, percentile, design_low_flow, at_gauge, short_gauge] },
      ]
    say: As asked, the answer rests only on the flows from {{ derived.period_start }} on.
  - The flows are those of the years recorded. They allow for no change of climate, land use or abstraction.
