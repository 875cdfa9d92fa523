"""Where data come from: the offline pack, the agencies, the models and the gazetteer."""
