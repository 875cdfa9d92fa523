"""The Studio, Solve and every data and method tool, for the Model Context Protocol and for WebMCP in the page."""
