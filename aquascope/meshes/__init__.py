"""Results of flood and groundwater models, read a step at a time and checked."""
