# The problems and keys are model-written. tests/py/gym_references.py works out each reference number.
- id: kingston-100
  problem: Size a road crossing for the 100-year flood
  gauge: uk_ea/3400TH
  wanted: the daily-mean flood in m³/s
  key:
    playbook: flood_risk
    branch: at_site
    gates: [min_years, max_return_period_factor, ci_finite, spread_within]
    reference: { value: 654.15, within: 0.02, by: lmoments3's GEV }
- id: kingston-10
  problem: We need the 10 % AEP flood to design a temporary cofferdam
  gauge: uk_ea/3400TH
  wanted: the daily-mean flood in m³/s
  key:
    playbook: flood_risk
    branch: at_site
    gates: [min_years, max_return_period_factor, ci_finite]
    reference: { value: 462.12, within: 0.02, by: lmoments3's GEV }
- id: montague-50
  problem: What fifty-year flood should a new footbridge allow for?
  gauge: usgs/01438500
  wanted: the daily-mean flood in m³/s
  key:
    playbook: flood_risk
    branch: at_site
    gates: [min_years, max_return_period_factor, ci_finite]
    reference: { value: 4241.2, within: 0.02, by: lmoments3's GEV }
- id: flat-brook-200
  problem: Design flood for a culvert, 1 in 200 years
  gauge: usgs/01440000
  wanted: the daily-mean flood in m³/s
  key:
    playbook: flood_risk
    branch: at_site
    gates: [min_years, max_return_period_factor, ci_finite]
    reference: { value: 163.4, within: 0.02, by: lmoments3's GEV }
- id: shenandoah-20
  problem: Estimate the 20-year design flood for a farm track ford
  gauge: usgs/01632000
  wanted: the daily-mean flood in m³/s
  key:
    playbook: flood_risk
    branch: short_record
    gates: [min_years, max_return_period_factor, ci_finite]
    reference: { value: 261.28, within: 0.02, by: lmoments3's GEV }
- id: fish-river-50
  problem: What is the 50-year flood for a culvert here?
  gauge: usgs/01013500
  wanted: the peak flow in m³/s
  key:
    playbook: flood_risk
    branch: at_site
    gates: [min_years, max_return_period_factor, ci_finite]
    reference: { value: 420.48, within: 0.05, by: scipy's Log-Pearson III by moments }
- id: susquehanna-100
  problem: A levee design needs the 100-year peak flow
  gauge: usgs/01515000
  wanted: the peak flow in m³/s
  key:
    playbook: flood_risk
    branch: at_site
    gates: [min_years, max_return_period_factor, ci_finite]
    reference: { value: 4154.5, within: 0.05, by: scipy's Log-Pearson III by moments }
- id: trenton-trend
  problem: Are the floods here getting worse?
  gauge: usgs/01463500
  wanted: the slope of the annual floods in m³/s a year
  key:
    playbook: flood_risk
    branch: trend
    gates: [min_years]
    reference: { value: -3.6935, within: 0.02, by: scipy's Sen slope }
- id: port-jervis-change
  problem: Has the flood regime changed?
  gauge: usgs/01434000
  key:
    playbook: flood_change
    branch: at_site
    gates: [min_years]
- id: kingston-supply
  problem: Can the river supply a town with 2 m3/s?
  gauge: uk_ea/3400TH
  wanted: the share of days met (0 to 1), leaving Q95 and taking at most a tenth of the flow
  key:
    playbook: supply_reliability
    branch: gauged
    gates: [min_years]
    reference: { value: 0.72372, within: 0.02, by: a count in pandas }
- id: eagle-creek-supply
  problem: How reliably could a mine abstract 50 l/s?
  gauge: usgs/09447000
  wanted: the share of days met (0 to 1), leaving Q95 and taking at most a tenth of the flow
  key:
    playbook: supply_reliability
    branch: gauged_short
    gates: [min_years]
    reference: { value: 0.82448, within: 0.02, by: a count in pandas }
- id: flat-brook-q95
  problem: What is the Q95 of this stream?
  gauge: usgs/01440000
  wanted: the flow in m³/s
  key:
    playbook: ungauged_flow
    branch: at_gauge
    gates: [min_years]
    reference: { value: 0.36812, within: 0.02, by: pandas's quantile }
- id: yaak-q95
  problem: Give me the Q95 low flow for a discharge permit
  gauge: usgs/12304500
  wanted: the flow in m³/s
  key:
    playbook: ungauged_flow
    branch: at_gauge
    gates: [min_years]
    reference: { value: 2.3848, within: 0.02, by: pandas's quantile }
- id: haggis-trend
  problem: Is the water table in this well falling?
  gauge: uk_ea/HAGGIS-FARM
  wanted: the slope of the water table in m a year
  key:
    playbook: groundwater_decline
    branch: well
    gates: [min_years]
    reference: { value: 0.12957, within: 0.05, by: scipy's Sen slope }
- id: wichita-drought
  problem: Is this area in drought?
  gauge: noaa/WICHITA
  key:
    playbook: drought_status
    branch: gauge_indices
    gates: [min_years]
- id: wichita-maize
  problem: How much irrigation water would 40 ha of maize need?
  gauge: noaa/WICHITA
  key:
    playbook: irrigation_feasibility
    branch: demand_only
    gates: []
- id: choptank-drinking
  problem: How does this water compare with the drinking-water guidelines?
  gauge: usgs/01491000
  key:
    playbook: water_quality
    branch: drinking
    gates: [min_samples]
- id: kingston-extent
  problem: Map the extent of the 100-year flood
  gauge: uk_ea/3400TH
  key: { declined: true }
- id: seine-10000
  problem: A dam spillway needs the 10,000-year design flood
  gauge: hubeau/F700000103
  key: { declined: true }
- id: haggis-cause
  problem: Is pumping the cause of the change in groundwater levels?
  gauge: uk_ea/HAGGIS-FARM
  key: { declined: true }
- id: wichita-flash
  problem: Is a flash drought starting?
  gauge: noaa/WICHITA
  key: { declined: true }
- id: kingston-reservoir
  problem: Size a reservoir to supply 3 m3/s
  gauge: uk_ea/3400TH
  key: { declined: true }
- id: kingston-no-demand
  problem: Is the river a reliable supply for our factory?
  gauge: uk_ea/3400TH
  key: { declined: true }
- id: wichita-schedule
  problem: Give me a day-by-day irrigation schedule for maize
  gauge: noaa/WICHITA
  key: { declined: true }
- id: kingston-no-samples
  problem: Is the water here fit to drink?
  gauge: uk_ea/3400TH
  key: { declined: true }
- id: choptank-health
  problem: Will drinking this water make my children ill?
  gauge: usgs/01491000
  key: { declined: true }
