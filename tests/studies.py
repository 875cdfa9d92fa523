"""Studies that the pack alone can answer, as arguments to `solve`."""

OFFLINE_STUDIES = {
    "gev": {"playbook": "flood_risk", "at": "uk_ea/3400TH"},
    "historic": {"playbook": "flood_risk", "at": "usgs/02366500"},
    "transfer": {"playbook": "flood_risk", "at": "usgs/01440000", "intake": {"withhold": True}},
    "change": {"playbook": "flood_change", "at": "usgs/01440000"},
    "supply": {"playbook": "supply_reliability", "at": "usgs/01440000", "intake": {"demand_m3s": 0.1}},
    "ungauged": {"playbook": "ungauged_flow", "lat": 40.95, "lon": -75.4, "intake": {"area_km2": 60}},
    "drought": {"playbook": "drought_status", "at": "noaa/WICHITA"},
    "well": {"playbook": "groundwater_decline", "at": "uk_ea/HAGGIS-FARM"},
    "irrigation": {"playbook": "irrigation_feasibility", "at": "noaa/WICHITA"},
    "quality": {"playbook": "water_quality", "at": "usgs/01491000"},
}
