"""What the layers show, as data for the page to draw and as findings for Explain and Scout."""
