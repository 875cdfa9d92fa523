id: irrigation_feasibility
title: Feasibility of irrigation
problem: irrigation_feasibility
variable: discharge
keywords:
  - irrigat*
  - irrigat* ... ha|hectare*|acre*
  - supply|water ... ha|hectare*|acre*
  - crop water
  - crop|crops demand|need|needs|requirement*
  - ha|hectare*|acre* of
hints: [crop*, farm*, field, grow*, plant*, maize, wheat, potato*, rice]

intake:
  - name: decision
    label: purpose
    type: choice
    options: [feasibility, crop demand, daily schedule]
    default: feasibility
    ask: What do you need to know?
    why: Feasibility tests the river against the crop's demand. The demand alone needs only the weather.
    words:
      daily schedule: [schedul*, day by day, when should|to ... irrigate|water, which days]
      crop demand: [how much water|irrigation, water demand|need|needs|requirement*]
      feasibility: [can|could ... irrigate|supply|water, feasib*, viable, enough, reliab*]
  - name: crop
    label: crop
    type: str
    default: maize
    options: [maize, spring wheat, potato, tomato, rice]
    ask: Which crop is it?
    why: The crop sets the length of the season and the water used at each stage.
    cues: [ha|hectare*|acre* of, "!of land|farmland|field*|crop*|my|our|the|it"]
    words:
      green beans: [green bean*]
      sweet corn: [sweet corn*]
      sweet potato: [sweet potato*]
      wine grapes: [wine grape*, vineyard*, vines]
      winter wheat: [winter wheat*]
      alfalfa: [alfalfa, lucerne]
      almonds: [almond*]
      apples: [apple*]
      banana: [banana*]
      barley: [barley*]
      broccoli: [broccoli*]
      cabbage: [cabbage*]
      carrots: [carrot*]
      cassava: [cassava*]
      cauliflower: [cauliflower*]
      chickpea: [chickpea*]
      citrus: [citrus, oranges]
      coffee: [coffee*]
      cotton: [cotton*]
      cucumber: [cucumber*]
      date palms: [date palm*]
      dry beans: [beans, dry beans]
      eggplant: [eggplant*]
      groundnut: [groundnut*, peanut*]
      lentil: [lentil*]
      lettuce: [lettuce*]
      maize: [maize, corn]
      melon: [melon*]
      millet: [millet*]
      oats: [oat|oats]
      olives: [olive*]
      onion: [onion*]
      pasture: [pasture*]
      peaches: [peach*]
      peas: [pea|peas]
      peppers: [pepper*]
      pistachios: [pistachio*]
      potato: [potato*]
      pumpkin: [pumpkin*]
      rapeseed: [rapeseed, canola]
      rice: [rice, paddy]
      sesame: [sesame*]
      sorghum: [sorghum*]
      soybeans: [soy*]
      spring wheat: [wheat, spring wheat]
      sugar beet: [sugar beet*]
      sugarcane: [sugarcane, sugar cane]
      sunflower: [sunflower*]
      table grapes: [grape*, table grape*]
      tomato: [tomato*]
      walnuts: [walnut*]
      watermelon: [watermelon*]
  - name: area_ha
    label: irrigated area
    type: float
    unit: ha
    above: 0
    default: 10
    options: [1, 10, 50, 200]
    ask: How large is the irrigated area?
    why: The volume and the peak flow are in proportion to it.
  - name: planting_month
    label: planting month
    type: int
    reads: month
    unset: the usual month in FAO-56
    options: [3, 4, 5, 10, 11]
    ask: In which month is it planted?
    why: The demand peaks in mid-season, and what matters is whether the river is low then.
  - name: efficiency
    label: irrigation efficiency
    type: float
    unit: share
    above: 0.09
    at_most: 1
    default: 0.75
    cues: [efficien*]
    # Field application efficiencies from FAO's Irrigation Water Management Training Manual 4, annex 1.
    words:
      "0.9": [drip|trickle, "!efficien*"]
      "0.6": [furrow*, surface|flood|border|basin irrigat*, "!efficien*"]
  - { name: stage_days, label: days of the four growth stages, type: list, above: 0, at_most: 600 }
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
    cues: [of the flow, of the river, "!leav*|keep*|remain*"]
  - name: area_km2
    label: catchment area
    type: float
    unit: km²
    above: 0
    options: [10, 50, 250, 1000]
    cues: [catchment, drain*, basin, watershed]
    when: [{ path: context.needs_area, op: "==", value: true }, { path: station, op: exists }]
    ask: What area drains to the site?
    why: The table's flows are depths, and the area turns them into rates.

declines:
  - when: [{ path: intake.decision, op: "==", value: daily schedule }]
    say: >-
      When to irrigate depends on the soil, the depth of the roots and this season's weather, none of which the study
      has. It can give the season's demand and its peak month: ask how much water the crop needs.
  - when: [{ path: context.weather, op: exists, value: false }]
    say: >-
      A crop's demand needs evaporation or temperatures, and AquaScope has neither for {{ name }}.
      {{ context.no_reanalysis }}
    needs:
      what: Daily or monthly minimum and maximum temperatures, or reference evaporation, with the rain if you have it
      why: The weather sets how much water a crop uses.
      changes: It gives the season's demand and its peak month.
  - when: [{ path: context.evaporation, op: "==", value: oudin }]
    say: >-
      {{ context.weather.name }} has only mean temperatures. Crop coefficients apply to the evaporation of grass, which
      needs the minimum and the maximum.
  - when: [{ path: context.evaporation, op: "!=", value: given }, { path: lat, op: exists, value: false }]
    say: Evaporation from temperature needs the latitude, and {{ name }} has no position. Give the site's.
  - when:
      - { path: context.needs_area, op: "==", value: true }
      - { path: station, op: exists }
      - { path: intake.area_km2, op: exists, value: false }
    say: "{{ summary }} Its flows are depths, so the study needs the area that drains to the site (area_km2)."

steps:
  - id: demand
    tool: crop_water_demand
    method: crop_water_demand
    rationale: >-
      Take the crop's FAO-56 coefficients through every season of {{ context.weather.name }}, less the rain that it
      can use, and find the season's total and its highest month.
    arguments:
      source: "{{ context.weather.source }}"
      station_id: "{{ context.weather.station_id }}"
      rain_from: "{{ context.rain.id }}"
      evaporation: "{{ context.evaporation }}"
      crop: "{{ intake.crop }}"
      planting_month: "{{ intake.planting_month }}"
      area_ha: "{{ intake.area_ha }}"
      efficiency: "{{ intake.efficiency }}"
      stage_days: "{{ intake.stage_days }}"
      lat: "{{ lat }}"
    expects: [{ check: min_years, value: 10, label: Seasons of weather, advisory: true }]
  - id: supply
    tool: supply_reliability
    method: supply_reliability
    rationale: >-
      Test the peak month's rate against every recorded day of the months that need water, leaving the hands-off flow
      in the river.
    arguments:
      source: "{{ station.source }}"
      station_id: "{{ station.station_id }}"
      demand_m3s: "{{ result.demand.demand.peak_month_m3s }}"
      months: "{{ result.demand.irrigated_months }}"
      hands_off_m3s: "{{ intake.hands_off_m3s }}"
      share: "{{ intake.share }}"
      area_km2: "{{ context.area_km2 }}"
    expects:
      - { check: min_years, value: 5 }
      - { check: min_years, value: 10, label: Record long enough to hold a drought, advisory: true }
      - { check: min_completeness, advisory: true }
    fallback: { branch: demand_only }

branches:
  - id: with_gauge
    when:
      [{ path: derived.discharge_years, op: ">=", value: 5 }, { path: intake.decision, op: "==", value: feasibility }]
    objective: Test whether the flow at {{ name }} can irrigate {{ intake.area_ha | ha }} of {{ intake.crop }}
    rationale: >-
      {{ summary }} The crop's demand comes from the weather, and is tested against {{ derived.discharge_years }}
      complete years of flow.
    steps: [demand, supply]
    caveats:
      - >-
        The river is tested against the average year's peak rate in every month that needs water. That overstates the
        demand early and late in the season, and understates it in a dry year, when the river is lowest.
      - when: [{ path: intake.hands_off_m3s, op: exists, value: false }]
        say: Q95 is left in the river as a screening rule. The regulator sets the real conditions.

  - id: demand_only
    objective: Estimate the water needed by {{ intake.area_ha | ha }} of {{ intake.crop }} at {{ name }}
    rationale: >-
      {{ summary }} The study gives the crop's demand from the weather of {{ context.weather.name }}, and goes no
      further.
    steps: [demand]
    wants:
      - what: Daily flows at the intake, for 5 years or more
        why: A scheme is feasible only if the water is there in the driest months.
        changes: The peak demand can then be tested against the river.
    caveats:
      - The supply was not checked. The study does not establish that any source can meet this demand.

caveats:
  - >-
    The demand is that of a healthy crop that is never short of water, with {{ intake.efficiency | share }} of what is
    taken reaching the roots. It adds nothing for leaching salts, and counts no water stored in the soil at planting.
