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
  - q95|q50|fdc|7q*
  - how much water|flow ... stream|river|brook|creek
  - what flow can|does|could|will
  - regionali*
hints: [flow, flows, stream, donor*, baseflow, hydropower]
unless: [flood*, design flow, culvert*, climate, what if|happens, warm*, less|more rain*]
out_of_scope:
  - {
      topic: a low flow other than Q95 or a 7-day one,
      words: [1q*|3q*|7q*|14q*|30q*|q99|q90|q80|q70],
      unless: [7q10, 7q2],
    }

intake:
  - name: statistic
    label: flow of interest
    type: choice
    options: [mean flow, low flow, median flow, design low flow]
    default: mean flow
    ask: Which flow matters most?
    why: The mean gives the volume in a year, and the low flow what can be counted on in a dry spell.
    words:
      design low flow: [7q10, 7q2, year|yr low flow*]
      low flow: [low flow*, q95, dry season|spell|weather, count|rely on, dependable, irrigat*, environmental flow]
      median flow: [median, typical, q50, flow duration, fdc]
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
    words: { "2": [7q2], "10": [7q10] }
    when: [{ path: intake.statistic, op: "==", value: design low flow }]
    implies: { statistic: design low flow }
  - name: area_km2
    label: catchment area
    type: float
    unit: km²
    above: 0
    options: [10, 50, 250, 1000]
    when: [{ path: context.needs_area, op: "==", value: true }]
    ask: What area drains to the site?
    why: The area shows whether a gauge is on the same river, and scales any flow that comes from elsewhere.
  - name: withhold
    label: withholding of the gauge's record
    type: bool
    words: { "true": [withh*, as if ... ungauged, as ungauged, pretend*, test the transfer, leave ... gauge out] }

declines:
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

branches:
  - id: design_low_flow
    when: [{ path: intake.statistic, op: "==", value: design low flow }]
    objective: Estimate the 7-day, {{ intake.return_period }}-year low flow at {{ name }}
    rationale: "{{ summary }} Each of its {{ derived.discharge_years }} complete years gives its driest week."
    steps:
      - catchment
      - id: frequency
        tool: low_flow_frequency
        method: low_flow_frequency
        rationale: Fit Log-Pearson III to each year's lowest 7-day flow, and read the flow of that rarity.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          area_km2: "{{ context.area_km2 }}"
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
  - The flows are those of the years recorded. They allow for no change of climate, land use or abstraction.
