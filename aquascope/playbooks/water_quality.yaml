id: water_quality
title: Water quality
problem: water_quality
variable: samples
keywords:
  - water quality
  - quality of ... water|river|stream
  - safe|fit|ok|okay|good to drink
  - drinkable|potable
  - pollut*
  - contamina*
  - aquatic life
  - wqi|ccme
  - who guideline*
  - nitrate*|arsenic|salinity|salty|sodium
  - salty|saline ... irrigat*
  - clean enough
  - suitable|fit|safe|good|ok for irrigat*|drinking|fish|crops
  - water ... make ... sick|ill
hints: [quality, sample*, drink*, clean, fish]
out_of_scope:
  - topic: a trend in water quality
    words: [trend*|improving|improved|worsening|rising|increasing|falling|decreasing, getting better|worse|cleaner]
  - topic: water for bathing or livestock
    words: [swim*|bath*|paddl*, for|to cattle|livestock|cows|sheep|horses|dogs]
  - topic: the load or source of a pollutant
    words: [load|loads, source|sources|cause of ... pollut*|contamina*|nitr*, who is|was pollut*]

intake:
  - name: use
    label: use
    type: choice
    options: [drinking, irrigation, aquatic life]
    default: aquatic life
    ask: What is the water to be judged for?
    why: People, crops and fish each have their own limits.
    words:
      drinking: [drink*, potable, who guideline*, tap water]
      irrigation: [irrigat*, crop*, salinity, salty, sodium]
      aquatic life: [aquatic, fish*, ecolog*, ecosystem*, wildlife, habitat*]
  - name: health_verdict
    label: verdict on health
    type: bool
    words:
      "true":
        [sick|ill|illness|cancer|disease*, health effect*|risk*|verdict, certif*, guarantee*, baby|babies|pregnan*]
  - name: years
    label: period
    type: int
    unit: years
    above: 0
    at_most: 200
    default: 5
    reads: last_years
    when: [{ path: records.samples.last_year, op: exists }]
  - name: application
    label: way of irrigating
    type: choice
    options: [surface, sprinkler]
    words: { sprinkler: [sprinkler*, spray*, overhead, pivot*] }

declines:
  - when: [{ path: intake.health_verdict, op: "==", value: true }]
    say: >-
      Whether water will harm someone is a question for a public health authority and an accredited laboratory. Samples
      speak only for what was tested, when it was tested. This study can set them against the WHO's guideline values.
    needs:
      what: An accredited laboratory's analysis, read by a public health authority
      why: Pathogens and many chemicals are in no routine sample.
      changes: Without it, the study lists which sampled parameters exceed a guideline value, and gives no verdict.
      without: { health_verdict: false, use: drinking }
  - when: [{ path: station, op: exists, value: false }]
    say: >-
      {{ summary }} Quality changes too much from one reach to the next to be taken from anywhere else.
    needs:
      what: A table of your own samples, with the date, parameter, value and unit of each result
      why: Nothing but samples shows what is in the water.
      changes: They can be set against the guidelines for drinking, irrigation or aquatic life.

branches:
  - id: drinking
    when: [{ path: intake.use, op: "==", value: drinking }]
    objective: Screen the water at {{ station.name }} against the WHO drinking-water guidelines
    rationale: "{{ summary }} Its latest samples are set against the WHO's health-based values."
    steps:
      - id: who
        tool: who_screen
        method: who_screen
        rationale: Find each sampled parameter that exceeds its guideline value.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          years: "{{ intake.years }}"
        expects: [{ check: min_samples, advisory: true }]
      - id: ccme
        tool: ccme_wqi
        method: ccme_wqi
        optional: true
        rationale: Sum up how many parameters fail, how often and by how much.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          years: "{{ intake.years }}"
          use: drinking
      - id: nsf
        tool: nsf_wqi
        method: nsf_wqi
        optional: true
        rationale: Rate the water's general condition, if any sample has the nine parameters that the index needs.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          years: "{{ intake.years }}"
    caveats:
      - >-
        The WHO's values are for water at the tap. Untreated water can carry pathogens whatever its chemistry, so no
        result here shows that it is safe to drink.

  - id: irrigation
    when: [{ path: intake.use, op: "==", value: irrigation }]
    objective: Judge the water at {{ station.name }} for irrigation
    rationale: "{{ summary }} Its latest samples are rated by FAO 29."
    steps:
      - id: fao
        tool: irrigation_quality
        method: irrigation_quality
        rationale: Rate each sample for salinity, infiltration and toxic ions, and work out its sodium ratios.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          years: "{{ intake.years }}"
          application: "{{ intake.application }}"
        expects: [{ check: min_samples, advisory: true }]
      - id: ccme
        tool: ccme_wqi
        method: ccme_wqi
        optional: true
        rationale: Sum up how many parameters fail FAO 29's thresholds, how often and by how much.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          years: "{{ intake.years }}"
          use: irrigation
    caveats:
      - >-
        FAO 29's degrees assume a well-drained soil and some leaching. They say nothing of pathogens on crops that are
        eaten raw.

  - id: aquatic_life
    objective: Judge the water at {{ station.name }} for aquatic life
    rationale: "{{ summary }} Its latest samples are set against the CCME's freshwater guidelines."
    steps:
      - id: ccme
        tool: ccme_wqi
        method: ccme_wqi
        rationale: Sum up how many parameters fail, how often and by how much.
        arguments:
          source: "{{ station.source }}"
          station_id: "{{ station.station_id }}"
          years: "{{ intake.years }}"
          use: aquatic_life
        expects: [{ check: min_samples }, { check: at_least, path: parameters, value: 4, label: Parameters tested }]
    caveats:
      - The guidelines are Canada's, for fresh water. Local standards or a naturally unusual water may call for others.

caveats:
  - Samples are snapshots. They can miss a spill or the first flush of a storm, and say nothing of what was not tested.
