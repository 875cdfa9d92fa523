id: supply_reliability
title: Reliability of a river supply
problem: supply_reliability
variable: discharge
keywords:
  - water supply
  - supply|supplies|supplied|supplying
  - reliab*
  - abstract|abstracting|abstraction|abstractions
  - withdraw*
  - meet|meets ... demand
  - hands off flow
  - run of river
  - enough water to|for
  - take|pump|draw|divert ... from ... river|stream|brook|creek
  - can|could we|i take|pump|draw|divert
hints: [demand, licence, license, permit, intake, shortfall*, town, yield]
unless: [from a|the|my|our|this well|borehole|aquifer]

intake:
  - name: demand_m3s
    label: demand
    type: float
    unit: m³/s
    above: 0
    at_most: 1000000
    aliases: { demand_ml_day: ML/day }
    options: [0.01, 0.1, 0.5, 2]
    ask: How much water does the scheme need?
    why: Reliability is the share of the time for which the river can give that rate.
  - name: decision
    label: purpose
    type: choice
    options: [abstraction licence, scheme size, screening]
    ask: What is being decided?
    why: The numbers are the same, and the report says what else that decision needs.
    words:
      abstraction licence: [licen*, permit*, consent]
      scheme size: [size, sizing, how big|large]
      screening: [screen*, feasib*]
  - name: storage
    label: reservoir
    type: bool
    default: false
    words:
      "false": [no|without reservoir|storage|dam, without a|any reservoir|storage|dam, run of river]
      "true": [reservoir*, storage, with|build|building a dam, "!below|downstream ... reservoir*"]
  - name: hands_off_m3s
    label: hands-off flow
    type: float
    unit: m³/s
    above: -0.000000001
    cues: [hands off, leav*, keeping, environmental flow, minimum flow, residual flow]
    words: { "0": [no|without hands off, without a|any hands off] }
  - name: share
    label: largest share of the flow taken
    type: float
    unit: share
    above: 0
    at_most: 1
    cues: [of the flow, of the river, at most, no more than, "!leav*|keep*|remain*|time|days"]
  - { name: months, label: months of demand, type: list, reads: month }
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
    words: { "true": [withh*, as if ... ungauged, as ungauged] }

declines:
  - when: [{ path: intake.last_years, op: exists }, { path: derived.discharge_years, op: "<", value: 5 }]
    say: "{{ summary }} Flows from other gauges cannot be held to a period. Ask again with none."
  - when: [{ path: intake.since_year, op: exists }, { path: intake.last_years, op: exists, value: false }]
    say: "{{ summary }} Flows from other gauges cannot be held to a period. Ask again with none."
  - when: [{ path: intake.storage, op: "==", value: true }]
    say: >-
      What a reservoir can yield depends on its capacity, its losses and how it is run, and takes a storage-yield
      analysis, which AquaScope does not do. This study can test the river with no storage: say “no reservoir”.
    needs:
      what: A storage-yield analysis of the reservoir, made elsewhere
      why: Storage carries water from wet months to dry ones, which a day-by-day test of the river leaves out.
      changes: Without it, the study gives the reliability of the river alone, which storage can only improve.
      without: { storage: false }
      grade: indicative
  - when: [{ path: intake.demand_m3s, op: exists, value: false }]
    say: >-
      A supply is reliable or not only against a demand, and none was given. State the rate that the scheme needs
      (demand_m3s or demand_ml_day).
  - when:
      - { path: context.needs_area, op: "==", value: true }
      - { path: intake.area_km2, op: exists, value: false }
    say: "{{ summary }} The study needs the area that drains to the site (area_km2)."
  - when:
      - { path: derived.discharge_years, op: "<", value: 5 }
      - { path: context.donors, op: "<", value: 3 }
      - { path: context.needs_area, op: "==", value: false }
    say: >-
      {{ summary }} A supply study needs 5 complete years of daily flow, and has
      {{ derived.discharge_years }} to go on. Nor can flows be transferred from three donor gauges, because
      {{ context.no_donors }}.
    needs:
      what: Daily flows at the site, for 5 years or more
      why: Nothing else here shows how low the river runs.
      changes: The demand can then be tested against every recorded day.

steps:
  - id: catchment
    tool: describe_catchment
    when:
      - { path: lat, op: exists }
      - { path: context.area_km2, op: exists }
      - { path: station.source, op: "!=", value: upload }
    rationale: State the area that drains to the site, and any dams above it.
    arguments: { lat: "{{ lat }}", lon: "{{ lon }}", gauge: "{{ context.river }}", area_km2: "{{ intake.area_km2 }}" }
  - id: low_flows
    tool: low_flow_context
    method: flow_duration
    optional: true
    rationale: Set out the river's usual and low flows, and how much of them is baseflow.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      area_km2: "{{ context.area_km2 }}"
      recent: false
  - id: supply
    tool: supply_reliability
    method: supply_reliability
    rationale: >-
      Go through the record day by day, leave the hands-off flow in the river, take no more than the allowed share,
      and count the days, the years and the volume for which the demand is met.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      start: "{{ derived.period_start }}"
      demand_m3s: "{{ intake.demand_m3s }}"
      hands_off_m3s: "{{ intake.hands_off_m3s }}"
      share: "{{ intake.share }}"
      months: "{{ intake.months }}"
      area_km2: "{{ context.area_km2 }}"
    expects:
      - { check: min_years, value: 5 }
      - { check: min_years, value: 10, label: Record long enough to hold a drought, advisory: true }
      - { check: min_completeness, advisory: true }
    fallback: { branch: regional }

branches:
  - id: gauged
    when: [{ path: derived.discharge_years, op: ">=", value: 10 }]
    objective: Test whether the flow at {{ name }} can supply {{ intake.demand_m3s | m³/s }}
    rationale: >-
      {{ summary }} Its {{ derived.discharge_years }} complete years of daily flow are enough to test the demand
      against the river's own dry spells.
    steps: [catchment, low_flows, supply]

  - id: gauged_short
    when: [{ path: derived.discharge_years, op: ">=", value: 5 }]
    objective: Test whether the flow at {{ name }} can supply {{ intake.demand_m3s | m³/s }}
    rationale: >-
      {{ summary }} Its {{ derived.discharge_years }} complete years may not hold a severe drought, so the answer is
      indicative at best.
    grade: indicative
    steps:
      - catchment
      - low_flows
      - supply
      - id: beside
        tool: regionalize_signatures
        method: regionalize_signatures
        optional: true
        when: [{ path: context.area_km2, op: exists }]
        rationale: Read the same demand off a curve transferred from similar gauges, as a second opinion.
        arguments:
          lat: "{{ lat }}"
          lon: "{{ lon }}"
          gauge: "{{ gauge }}"
          area_km2: "{{ context.area_km2 }}"
          demand_m3s: "{{ intake.demand_m3s }}"
          hands_off_m3s: "{{ intake.hands_off_m3s }}"
          share: "{{ intake.share }}"
          lead: low flow
        expects: [{ check: min_donors }]

  - id: regional
    objective: Screen whether the stream at {{ name }} can supply {{ intake.demand_m3s | m³/s }}
    rationale: >-
      {{ summary }} With under 5 complete years to go on, the site takes its flow-duration curve from similar gauged
      catchments, scaled to {{ context.area_km2 | km² }} ({{ context.area_source }}).
    grade: screening
    steps:
      - catchment
      - id: transfer
        tool: regionalize_signatures
        method: regionalize_signatures
        rationale: >-
          Transfer Q95, the median and Q5 with their bands, test the transfer by leaving each donor out, and read the
          share of days supplied off the curve and off each end of its band.
        arguments:
          lat: "{{ lat }}"
          lon: "{{ lon }}"
          gauge: "{{ context.river }}"
          area_km2: "{{ context.area_km2 }}"
          demand_m3s: "{{ intake.demand_m3s }}"
          hands_off_m3s: "{{ intake.hands_off_m3s }}"
          share: "{{ intake.share }}"
          lead: low flow
        expects:
          [{ check: min_donors }, { check: not_empty, path: day_reliability_band, label: Band of the reliability }]
    wants:
      - what: Daily flows at the site, for 5 years or more
        why: Low flows depend on the rocks, which the donors need not share.
        changes: The band gives way to a count of days, years and volume.
    caveats:
      - Plan on the dry end of the band. A curve has no dates, so it cannot say how long a shortfall would last.
      - when: [{ path: intake.months, op: exists }]
        say: The transferred curve is for the whole year, so the months of demand were not taken into account.

caveats:
  - when: [{ path: derived.period_start, op: exists }, { path: branch, op: in, value: [gauged, gauged_short] }]
    say: As asked, the answer rests only on the flows from {{ derived.period_start }} on.
  - when: [{ path: intake.decision, op: "==", value: abstraction licence }]
    say: A regulator will judge a licence on naturalised flows and on the rights already granted. The study has neither.
  - when: [{ path: intake.decision, op: "==", value: scheme size }]
    say: The study tests one demand. To size a scheme, run it for several and see where the reliability falls away.
  - when: [{ path: intake.hands_off_m3s, op: exists, value: false }]
    say: >-
      Q95 is left in the river as a screening rule, so no demand can be met on more than 95 % of the year's days. The
      regulator sets the real conditions, and the study can be run again with those.
  - >-
    The study takes future flows to be like past ones. It allows for no change of climate, no new abstraction upstream
    and no one else's right to the same water.
