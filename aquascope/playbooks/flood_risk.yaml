id: flood_risk
title: Flood risk
problem: flood_risk
variable: floods

keywords:
  - flood*
  - spate
  - return period
  - annual maxima
  - design|peak flow|flows|discharge|discharges
  - high water|flow|flows
  - inundat*
  - culvert|culverts|spillway|spillways|levee|levees
  - pmf|qmed|aep|bankfull
hints:
  - design|bridge|bridges|footbridge|crossing|crossings|embankment|embankments|defence|defences|defense|defenses
  - peak|peaks
unless:
  - low flow|flows|water
  - how low
  - 7q*|q95|q90|q99|baseflow
  - dry summer*|season*|spell*
  - flood|floods|flooding ... changed|changing|shifted
  - climate change affect*|alter*|change|do|mean
  - under climate change
  - flood|floods|flow by|in 203*|204*|205*|206*|207*|208*|209*|2100
  - did|has|have ... ... reduce|reduced|alter|altered|change flood*
  - did|has|have ... ... reduce|reduced|alter|altered|change the flood*
ignores:
  - weibull|feh|refh|allowance
  - climate change

out_of_scope:
  - topic: the probable maximum flood
    words: [pmf, probable maximum, maximum probable|possible|credible]
  - topic: the rarity of one event
    words: [return period of|was the|that|last, return period of a flow|flood, how rare|unusual|often]
  - topic: the rarity of one event
    words: [chance|probability|likelihood|odds|likely ... ... over|above|exceed*|reach*|overtop*]
    unless: [return period]
  - topic: one past flood
    words:
      - largest|biggest|highest|worst ... ... record|recorded|ever
      - was|were the ... flood|floods|peak
      - when ... last flood*
    unless: [return period, design, trend*|increas*|decreas*|bigger|larger|smaller|getting]
  - topic: the volume, shape or timing of a flood
    words:
      - flood|runoff|storage volume*|duration*|timing|season|seasonality
      - volume|duration|timing of ... ... flood*
      - hydrograph*
      - how long ... ... last|lasts
    unless: [peak flow|discharge]
  - topic: design rainfall
    words: [year|yr|hour|design rain|rainfall|precipitation, rain|rainfall|storm depth*|intensit*, idf]
    unless: [flood*|flow|discharge]
  - topic: the mean annual flood or the bankfull flow, rather than a flood of a stated rarity
    words: [mean|average annual flood|peak|maximum, bankfull]
    unless: [return period, trend*|increas*|decreas*|bigger|larger|smaller|getting]
  - topic: floods from the sea, the ground or the drains
    words: [coastal|tidal|groundwater|pluvial|sewer flood*, surface water flood*, storm surge*]
  - topic: forecasts
    words: [forecast*, will|going ... ... flood today|tonight|tomorrow|this|next|soon]
  - topic: forecasts
    words: [today|tonight|tomorrow, this|next week|weekend|month|winter|spring]
    unless: [return period, design|culvert*|bridge*|crossing*|spillway*|levee*]
  - topic: the floods of one season
    words:
      - summer|winter|spring|autumn|monsoon|seasonal|snowmelt flood*|peak|peaks
      - in|during summer|winter|spring|autumn
      - in|during the summer|winter|spring|autumn|monsoon
  - topic: low flows
    words: [low flow|flows|water, how low, 7q*|q95|q90|q99|baseflow]

intake:
  - name: decision
    label: purpose
    type: choice
    options: [design flow, risk screening, insurance, flood trend, inundation extent]
    ask: What is the study for?
    why: A flood trend is tested year by year; the other purposes need the flood of a given rarity.
    # Extent is read first, so that it is never answered with a flow. A frequency study tests for a trend on its way.
    words:
      inundation extent:
        - inundat*
        - flood|flooded|flooding extent|map*|depth*|outline*|level*|area
        - how deep|far
        - how high will|would|does|could
        - extent|depth|depths|outline|level|height of ... ... flood*
        - map|mapping ... ... flood*
        - which|what houses|homes|buildings|properties|streets|roads|fields|land|areas|parts
        - where ... flood* ... go|goes|reach*|spread*
        - under water
        - underwater|submerg*
        - water level*|depth*
        - "!design flow|discharge"
      flood trend:
        - trend|trends
        - get|gets|getting|got|gotten|becom*|grow* worse|bigger|larger|smaller|more
        - flood*|peak|peaks|risk ... increased|increasing|decreased|decreasing|worsen*|changed|changing
        - increased|increasing|decreased|decreasing|worsening flood*
        - more|less frequent*|common|severe
        - bigger|larger|smaller|worse ... than ... used|were|before|past
        - "!return period"
        - "!design"
      design flow:
        - design|culvert*|bridge*|footbridge*|crossing*|spillway*|levee*|embankment*|defence*|defense*
        - the flow|discharge
      insurance: [insur*]
      risk screening: [screening|risk|safe]
  - name: return_period
    label: return period
    type: float
    unit: years
    above: 1
    at_most: 10000
    default: 100
    options: [10, 25, 50, 100, 200]
    when: [{ path: intake.decision, op: "!=", value: flood trend }]
    ask: How rare a flood should it allow for?
    why: A 100-year flood has a 1 % chance of being exceeded in any year. Rarer floods are larger and less certain.
    reads: return_period
    words: { "2": [qmed, median annual flood|maximum|peak, "!return period"] }
    implies: { decision: design flow }
  - name: last_years
    label: period
    type: int
    unit: years
    above: 0
    at_most: 2000
    options: [null, 50, 30]
    unset: the whole record
    when: [{ path: intake.decision, op: "==", value: flood trend }]
    ask: Which period should the trend cover?
    why: A long record can show a slow change. A recent period is closer to today, and more easily swayed by a wet decade.
    reads: last_years
  - name: since_year
    label: first year
    type: int
    above: 0
    at_most: 2400
    reads: since_year
    when: [{ path: intake.last_years, op: exists, value: false }]
    implies: { last_years: null }
  - { name: exclude_years, label: year to leave out, type: list, reads: excluded_years }
  - name: estimator
    label: leading distribution
    type: choice
    options: [gev, lp3, b17c, gumbel, glo, gpa, gno, pe3, lp3_moments, gev_mle]
    words:
      b17c: [bulletin 17*, b17c]
      lp3: [log pearson, lp3, "!not|than log|lp3"]
      gumbel: [gumbel, "!not|than gumbel"]
      glo: [generalised|generalized logistic, glo]
  - name: area_km2
    label: catchment area
    type: float
    unit: km²
    above: 0
    at_most: 10000000
    unset: the area on the map
    options: [null]
    cues: [catchment*, basin*, watershed*, drain*, area]
    when:
      - { path: context.area_km2, op: exists, value: false }
      - { path: derived.flood_years, op: "<", value: 8 }
      - { path: context.flood_donors, op: ">=", value: 3 }
    ask: How large an area drains to the site?
    why: With no gauge at the site, the floods of other rivers are scaled by area.
  - name: withhold
    label: test without the gauge
    type: bool
    words: { "true": [withhold*, as if ... ungauged] }
  - { name: modelled, label: use of a modelled river, type: bool }

declines:
  - when: [{ path: intake.decision, op: "==", value: inundation extent }]
    say: >-
      Where the water goes, and how deep, takes a hydraulic model and a ground survey. This study can give the
      design flow that such a model starts from, if you ask for the design flow.
  - when:
      - { path: intake.decision, op: "==", value: flood trend }
      - { path: derived.flood_years, op: "<", value: 10 }
    say: >-
      {{ derived.summary }} A trend takes at least 10 annual floods, and the study has {{ derived.flood_years }}.
    needs:
      what: Ten years or more of daily flows or annual peaks at the site
      why: A trend cannot be borrowed from another river.
      changes: The floods could be tested for a trend.
  - when:
      - { path: derived.flood_years, op: "<", value: 8 }
      - { path: context.flood_donors, op: "<", value: 3 }
      - { path: intake.modelled, op: "!=", value: true }
    say: >-
      {{ derived.summary }} A flood estimate takes 8 annual floods at the site or 3 gauges to borrow from; the study has
      {{ derived.flood_years }} and {{ context.flood_donors }}.
    needs:
      what: Daily flows or annual peaks at the site, for 20 years if possible
      why: Without them only a global river model is left, and its floods can be out by a factor of two or more.
      changes: The flood would be fitted to measurements.
      without: { modelled: true }
      grade: screening
  - when:
      - { path: derived.flood_years, op: "<", value: 8 }
      - { path: intake.area_km2, op: exists, value: false }
      - { path: context.area_km2, op: exists, value: false }
      - { path: context.reanalysis, op: exists, value: false }
      - { path: intake.modelled, op: "!=", value: true }
    say: >-
      {{ derived.summary }} Floods from other rivers are scaled by area, and offline there is no map to give it. Say how
      large the catchment is.
  - when:
      - { path: derived.flood_years, op: ">=", value: 8 }
      - { path: derived.return_period_beyond_cap, op: "==", value: true }
      - { path: intake.decision, op: "!=", value: flood trend }
      - { path: context.flood_donors, op: "<", value: 3 }
    say: >-
      The {{ derived.flood_years }} annual floods of {{ site.name }} support return periods of up to
      {{ derived.return_period_cap }} years. The {{ intake.return_period }}-year flood would take at least 3 gauges to pool
      with, and the study has {{ context.flood_donors }}. Ask for a shorter return period.

steps:
  - id: catchment
    tool: describe_catchment
    when: [{ path: site.lat, op: exists }]
    rationale: Find the area that drains to the site, and any reservoirs that shape its floods.
    arguments:
      lat: "{{ site.lat }}"
      lon: "{{ site.lon }}"
      gauge: "{{ derived.site_gauge }}"
      area_km2: "{{ intake.area_km2 }}"
  - id: record
    tool: analyze_station
    rationale: Take each water year's highest flow, and test the series for a trend, which a frequency fit assumes away.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      exclude_years: "{{ intake.exclude_years }}"
      last_years: "{{ intake.last_years }}"
    expects:
      - { check: min_years }
      - { check: min_completeness, advisory: true }
      - { check: stationary, advisory: true }
  - id: fit
    tool: flood_frequency
    method: at_site_flood_frequency
    when:
      - { path: derived.return_period_beyond_cap, op: "==", value: false }
      - { path: derived.flood_method, op: "!=", value: b17c }
    depends_on: [record]
    rationale: >-
      Fit two distributions to the annual floods, and read the {{ intake.return_period }}-year flood from each with its
      own interval. The first leads and the second checks it.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      return_period: "{{ intake.return_period }}"
      method: "{{ derived.flood_method }}"
      exclude_years: "{{ intake.exclude_years }}"
      last_years: "{{ intake.last_years }}"
    expects:
      - { check: max_return_period_factor }
      - { check: ci_finite }
      - { check: spread_within }
      - { check: fits_largest_flood, advisory: true }
    fallback: { step: pool }
  - id: bulletin
    use: fit
    method: bulletin_17c
    when:
      - { path: derived.return_period_beyond_cap, op: "==", value: false }
      - { path: derived.flood_method, op: "==", value: b17c }
    rationale: >-
      Fit Log-Pearson III as Bulletin 17C prescribes, allowing for low outliers and any historic floods, and read the
      {{ intake.return_period }}-year flood with its confidence limits.
    expects:
      - { check: max_return_period_factor, path: informed_years }
      - { check: ci_finite }
      - { check: fits_largest_flood, advisory: true }
  - id: pool
    tool: pooled_growth_curve
    method: pooled_growth_curve
    rationale: >-
      Pool the floods of the nearest unregulated gauges, and scale their growth curve by the site's own mean annual flood.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      return_period: "{{ intake.return_period }}"
      lat: "{{ site.lat }}"
      lon: "{{ site.lon }}"
      exclude_years: "{{ intake.exclude_years }}"
      last_years: "{{ intake.last_years }}"
    expects:
      - { check: min_donors }
      - { check: max_return_period_factor, path: station_years }
      - { check: ci_finite }
  - { id: pooled, use: pool, when: [{ path: derived.return_period_beyond_cap, op: "==", value: true }] }
  - id: signatures
    tool: regionalize_signatures
    method: regionalize_signatures
    optional: true
    when: [{ path: site.lat, op: exists }]
    rationale: Transfer everyday flows from similar catchments, to set the flood against the river's usual size.
    arguments:
      lat: "{{ site.lat }}"
      lon: "{{ site.lon }}"
      area_km2: "{{ result.catchment.area_km2 }}"
      gauge: "{{ derived.site_gauge }}"
    expects: [{ check: min_donors }]

branches:
  - id: trend
    when: [{ path: intake.decision, op: "==", value: flood trend }]
    objective: Test whether the floods at {{ site.name }} are changing
    rationale: >-
      {{ derived.summary }} Its {{ derived.flood_years }} annual floods are tested for a steady rise or fall.
    steps:
      - catchment
      - use: record
        method: trend_mann_kendall
        rationale: Take each water year's highest flow, test the series with Mann-Kendall, and size any change by Sen's slope.
        expects:
          - { check: min_years, advisory: true }
          - { check: min_completeness, advisory: true }
          - { check: not_empty, path: trend, label: Trend test }
    caveats:
      - The test says whether floods have changed, not why, nor whether the change will go on.

  - id: at_site
    when: [{ path: derived.flood_years, op: ">=", value: 20 }]
    objective: Estimate the {{ intake.return_period }}-year flood at {{ site.name }}
    rationale: >-
      {{ derived.summary }} Its {{ derived.flood_years }} annual floods support return periods of up to
      {{ derived.return_period_cap }} years without borrowing from other rivers.
    steps: [catchment, { use: record, method: trend_mann_kendall }, fit, bulletin, pooled]

  - id: short_record
    when: [{ path: derived.flood_years, op: ">=", value: 8 }]
    objective: Estimate the {{ intake.return_period }}-year flood at {{ site.name }}
    rationale: >-
      {{ derived.summary }} Its {{ derived.flood_years }} annual floods are few, and support return periods of up to
      {{ derived.return_period_cap }} years, so other rivers are brought in where there are any.
    grade: indicative
    steps:
      - catchment
      - use: record
        rationale: Take each water year's highest flow, and look at what the short record holds.
        expects: [{ check: min_years, value: 8 }, { check: min_completeness, advisory: true }]
      - fit
      - bulletin
      - pooled
      - id: pooled_check
        use: pool
        optional: true
        when: [{ path: derived.return_period_beyond_cap, op: "==", value: false }]
        rationale: Check the site's own fit against a growth curve pooled with the nearest unregulated gauges.
        expects:
          - { check: min_donors }
          - { check: ratio_within, path: design.0.value, against: result.fit.design.0.value, advisory: true }
          - { check: ratio_within, path: design.0.value, against: result.bulletin.design.0.value, advisory: true }
      - signatures
    wants:
      - what: More years of flows, or any floods known from before the gauge
        why: A fit to {{ derived.flood_years }} years moves a long way with each large flood.
        changes: With 20 years the fit could stand on its own.

  - id: regional
    when: [{ path: context.flood_donors, op: ">=", value: 3 }, { path: intake.modelled, op: "!=", value: true }]
    objective: Estimate the {{ intake.return_period }}-year flood at {{ site.name }}
    rationale: >-
      {{ derived.summary }} The flood is transferred from gauged rivers in the region, scaled by catchment area.
    grade: screening
    answer_step: transfer
    steps:
      - catchment
      - id: transfer
        tool: regional_flood
        method: pooled_growth_curve
        rationale: Scale the donors' mean annual flood to the site's area, and apply their pooled growth curve.
        arguments:
          lat: "{{ site.lat }}"
          lon: "{{ site.lon }}"
          area_km2: "{{ result.catchment.area_km2 }}"
          return_period: "{{ intake.return_period }}"
          gauge: "{{ derived.site_gauge }}"
        expects: [{ check: min_donors }, { check: max_return_period_factor }, { check: ci_finite }]
      - signatures
      - id: river
        tool: modelled_flow
        optional: true
        rationale: Find the site's river in a global model, as a source that owes nothing to the donors.
        arguments: { lat: "{{ site.lat }}", lon: "{{ site.lon }}", area_km2: "{{ result.catchment.area_km2 }}" }
      - id: cross_check
        tool: flood_frequency
        optional: true
        from_step: river
        rationale: Fit the modelled river's floods, and compare the result with the transferred one.
        arguments: { return_period: "{{ intake.return_period }}" }
        expects: [{ check: ratio_within, path: design.0.value, against: result.transfer.flood_m3s, advisory: true }]
    wants:
      - what: Daily flows or annual peaks at the site
        why: Area alone leaves out the soils, slopes and storms of this catchment.
        changes: Eight years would give an indicative answer, and 20 could give an established one.
    caveats:
      - A transferred flood means little without its band. Quote the two together.

  - id: modelled
    objective: Screen the {{ intake.return_period }}-year flood at {{ site.name }}
    rationale: >-
      {{ derived.summary }} The floods of a global river model stand in for measurements.
    grade: screening
    steps:
      - id: river
        tool: modelled_flow
        rationale: Find the site's river in a global model, and check its size where the catchment is known.
        arguments: { lat: "{{ site.lat }}", lon: "{{ site.lon }}", area_km2: "{{ context.area_km2 }}" }
      - id: modelled_fit
        tool: flood_frequency
        from_step: river
        rationale: Fit the modelled river's annual floods.
        arguments: { return_period: "{{ intake.return_period }}" }
        expects: [{ check: min_years }, { check: max_return_period_factor }, { check: ci_finite }]
    caveats:
      - The interval leaves out the river model's own error, which is usually the larger. Do not design to this figure.

caveats:
  - when: [{ path: branch, op: "!=", value: trend }]
    say: >-
      The estimate takes future floods to be like past ones. It carries no allowance for climate change or for
      development upstream. There is no settled way to make one (Wasko et al., 2024), so add the allowance that applies
      where you work.
  - when: [{ path: branch, op: in, value: [at_site, short_record] }]
    say: >-
      The intervals cover sampling error only. They leave out error in the gauge's rating, which is greatest in large
      floods, and the choice of distribution.
  - when: [{ path: station.note, op: exists }]
    say: "{{ station.note }}"

citations:
  - >-
    Wasko, C., Westra, S., Nathan, R. and others (2024). A systematic review of climate change science relevant to
    Australian design flood estimation. Hydrology and Earth System Sciences, 28(5), 1251–1285.
